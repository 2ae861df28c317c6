#include "server/scheduler.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <future>

#include "base/buffer.hpp"

namespace ladder::server {
namespace {

using namespace std::chrono_literals;

/// Every question goes straight to its last try, and has no end of time there.
constexpr Limits patient{
    .second_try = -1ms, .shortened_second_try = -1ms, .last_try = 1h, .wait = 1h};

/// Works until it is stopped. A "hungry" question first takes 64 MiB; a "modest" one soon ends.
Response pretend(std::string_view target, const Checkpoint& checkpoint) {
  checkpoint(Work::unknown);
  Buffer<char> memory(target == "hungry" ? 64 << 20 : 0);
  std::fill(memory.begin(), memory.end(), 1);
  for (int turn = 0; turn < 30 || target != "modest"; ++turn) {
    std::this_thread::sleep_for(1ms);
    checkpoint(Work::unknown);
  }
  return {.body = "done"};
}

/// A scheduler with one thread a level, and its replies.
class Service {
 public:
  explicit Service(const Limits& limits) : scheduler_(limits) {
    scheduler_.start(1, [] { return pretend; });
  }

  void ask(std::string target, std::function<bool()> is_gone = [] { return false; }) {
    scheduler_.submit({std::move(target), std::move(is_gone), [this](Response response) {
                         const std::lock_guard lock(mutex_);
                         replies_.push_back(std::move(response));
                         has_reply_.notify_one();
                       }});
  }

  Response next_reply() {
    std::unique_lock lock(mutex_);
    if (!has_reply_.wait_for(lock, 1min, [&] { return taken_ < replies_.size(); })) return {0};
    return replies_[taken_++];
  }

 private:
  std::mutex mutex_;
  std::condition_variable has_reply_;
  std::vector<Response> replies_;
  std::size_t taken_ = 0;
  Scheduler scheduler_;
};

TEST(Scheduler, RefusesAQuestionOverTheMemoryBudgetAndAnswersTheNext) {
  if (!std::filesystem::exists("/proc/self/statm")) GTEST_SKIP() << "needs Linux's /proc";
  Limits limits = patient;
  limits.mebibytes = 32;
  Service service(limits);
  service.ask("hungry");
  const Response refused = service.next_reply();
  EXPECT_EQ(refused.status, 422U);
  EXPECT_NE(refused.body.find("the 32 MiB that they share"), std::string::npos);
  service.ask("modest");
  EXPECT_EQ(service.next_reply().body, "done");
}

TEST(Scheduler, RefusesAnOverdueQuestionWhileAnotherStillRuns) {
  Limits limits = patient;
  limits.wait = 50ms;
  Service service(limits);
  service.ask("endless");
  service.ask("endless");
  const Response refused = service.next_reply();
  EXPECT_EQ(refused.status, 503U);
  EXPECT_NE(refused.body.find("server_busy"), std::string::npos);
}

TEST(Scheduler, LeavesSlowWorkToItsOwnThreads) {
  const Scheduler scheduler({.first_try = 1h});
  const auto is_answered_at_once = [&](Work work) {
    const Handler handler = [work](std::string_view /*target*/, const Checkpoint& checkpoint) {
      checkpoint(work);
      return Response{};
    };
    return scheduler.try_at_once(handler, "/").has_value();
  };
  EXPECT_TRUE(is_answered_at_once(Work::unknown));
  EXPECT_FALSE(is_answered_at_once(Work::slow));
}

TEST(Scheduler, ShortensASecondTryForANewerQuestion) {
  Limits limits = patient;
  limits.second_try = 1h;
  std::promise<void> started;
  std::once_flag once;
  Service service(limits);
  service.ask("endless", [&] {
    std::call_once(once, [&] { started.set_value(); });
    return false;
  });
  started.get_future().wait();
  service.ask("modest");
  EXPECT_EQ(service.next_reply().body, "done");
}

TEST(Scheduler, StopsWorkWhenItsClientGoes) {
  Service service(patient);
  service.ask("endless", [checks = 0]() mutable { return ++checks > 4; });
  EXPECT_EQ(service.next_reply().status, 503U);
}

}  // namespace
}  // namespace ladder::server
