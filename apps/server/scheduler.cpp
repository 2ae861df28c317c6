#include "server/scheduler.hpp"

#include <unistd.h>

#include <fstream>

namespace ladder::server {
namespace {

using Clock = Scheduler::Clock;

constexpr std::chrono::milliseconds first_try(1);
constexpr std::chrono::milliseconds second_try(250);
constexpr std::chrono::seconds time_limit(5);
constexpr std::chrono::seconds longest_wait(10);
/// For all slow questions together.
constexpr std::uint64_t budget_mebibytes = 512;

struct Interrupted {};

/// Nothing if `should_stop` said so.
template <class ShouldStop>
std::optional<Response> attempt(const Handler& handler, std::string_view target,
                                ShouldStop should_stop) {
  try {
    return handler(target, [&] {
      if (should_stop()) throw Interrupted();  // NOLINT(*-exception-baseclass)
    });
  } catch (const Interrupted&) {
    return std::nullopt;
  }
}

/// 0 on a system that does not tell.
std::uint64_t resident_bytes() {
  std::uint64_t mapped = 0;
  std::uint64_t resident = 0;
  std::ifstream("/proc/self/statm") >> mapped >> resident;
  return resident * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
}

Response busy() {
  return refusal(503, {"server_busy",
                       "the server is busy with other slow questions; try again in a moment, or "
                       "ask on the command line"});
}

}  // namespace

Scheduler::~Scheduler() {
  {
    const std::lock_guard lock(mutex_);
    is_stopping_ = true;
  }
  for (Level& level : levels_) level.has_news.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void Scheduler::start(unsigned threads, const std::function<Handler()>& make_handler) {
  for (Level& level : levels_) {
    for (unsigned started = 0; started < threads; ++started) {
      threads_.emplace_back([this, &level, handler = make_handler()] { work(level, handler); });
    }
  }
}

std::optional<Response> Scheduler::try_at_once(const Handler& handler,
                                               std::string_view target) const {
  return attempt(handler, target, [this, end = Clock::now() + first_try] {
    return levels_.front().has_backlog || Clock::now() > end;
  });
}

void Scheduler::enqueue(Level& level, Job job) {
  job.queued_at = Clock::now();
  const std::lock_guard lock(mutex_);
  level.jobs.push_back(std::move(job));
  level.has_backlog = true;
  level.has_news.notify_one();
}

/// The newest job, so that no question waits for a backlog; but first any that is due its refusal.
std::optional<Scheduler::Job> Scheduler::dequeue(Level& level) {
  std::unique_lock lock(mutex_);
  level.has_news.wait(lock, [&] { return is_stopping_ || !level.jobs.empty(); });
  if (is_stopping_) return std::nullopt;
  const bool is_overdue = Clock::now() > level.jobs.front().queued_at + longest_wait;
  const auto next = is_overdue ? level.jobs.begin() : level.jobs.end() - 1;
  Job job = std::move(*next);
  level.jobs.erase(next);
  level.has_backlog = !level.jobs.empty();
  return job;
}

void Scheduler::work(Level& level, const Handler& handler) {
  while (std::optional<Job> job = dequeue(level)) {
    if (Clock::now() > job->queued_at + longest_wait) {
      job->reply(busy());
      continue;
    }
    if (&level == &levels_.back()) {
      job->reply(run_slowly(handler, *job));
      continue;
    }
    // A client that has only shut its sending side looks gone too, so it gets this try unless
    // others are waiting.
    const bool is_wanted = !level.has_backlog || !job->client_is_gone();
    const auto end = Clock::now() + second_try;
    const auto is_over = [&] { return is_stopping_ || Clock::now() > end; };
    if (auto response = is_wanted ? attempt(handler, job->target, is_over) : busy()) {
      job->reply(std::move(*response));
    } else {
      enqueue(levels_.back(), std::move(*job));
    }
  }
}

Response Scheduler::run_slowly(const Handler& handler, const Job& job) {
  if (running_slowly_ == 0) memory_when_idle_ = resident_bytes();
  ++running_slowly_;
  const auto start = Clock::now();
  Clock::time_point next_check = start;
  Response refused;
  const auto must_stop = [&] {
    if (Clock::now() < next_check) return false;
    next_check = Clock::now() + std::chrono::milliseconds(10);
    if (is_stopping_ || job.client_is_gone()) {
      refused = refusal(503, {"client_gone",
                              "the work was stopped because the connection was closing; keep it "
                              "open until the answer comes"});
    } else if (Clock::now() > start + time_limit) {
      refused =
          refusal(422, {"out_of_time",
                        "the question took over {seconds} seconds; ask it on the command line",
                        time_limit.count()});
    } else if (resident_bytes() > memory_when_idle_ + (budget_mebibytes << 20)) {
      refused = refusal(422, {"over_memory_budget",
                              "the question needs more of the server's memory than the {mebibytes} "
                              "MiB that slow ones share; ask it on the command line",
                              budget_mebibytes});
    }
    return !refused.body.empty();
  };
  std::optional<Response> response = attempt(handler, job.target, must_stop);
  --running_slowly_;
  return std::move(response).value_or(refused);
}

}  // namespace ladder::server
