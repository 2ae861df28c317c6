#include "judge/judge.hpp"

#include <algorithm>

#include "judge/cases.hpp"
#include "judge/shrink.hpp"

namespace ladder::judge {
namespace {

constexpr double always_allowed_seconds = 1;
constexpr double times_the_reference = 10;
constexpr double seconds_with_no_reference = 5;
/// Of the score's 100. The rest are for the large cases.
constexpr std::size_t small_marks = 80;

class Judge {
 public:
  Judge(const Problem& problem, Runner& solution, Runner* reference, std::uint64_t seed)
      : subject_(problem, solution),
        reference_(reference),
        seed_(seed),
        cases_(make_cases(problem, seed)),
        judgement_{problem} {}

  Judgement judge() && {
    judgement_.cases = cases_.small.size() + random_cases + cases_.large.size();
    std::optional<Failure> failure = first_failure();
    judgement_.score = failure ? score_ : 100;
    if (failure) {
      failure = shrunk(*failure);
      judgement_.verdict = failure->outcome.verdict;
      judgement_.detail = failure->outcome.detail;
      judgement_.slip = slip_behind(*failure);
    }
    const bool is_slow_at_scale =
        failure && failure->outcome.is_over_limit() && failure->input.words.size() > 100;
    if (subject_.problem.counts_words() && !judgement_.slip && (!failure || is_slow_at_scale)) {
      time_it();
    }
    judgement_.failure = std::move(failure);
    return std::move(judgement_);
  }

 private:
  /// Runs the small cases, the random ones and the large ones, and keeps the score so far.
  std::optional<Failure> first_failure() {
    subject_.allow(15);
    for (std::size_t at = 0; at < cases_.small.size() && subject_.has_time(); ++at) {
      if (auto failure = failure_on(cases_.small[at])) {
        score_ = marks_for_small_cases(at);
        return failure;
      }
    }
    score_ = small_marks;
    subject_.allow(7);
    for (std::size_t number = 0; number < random_cases && subject_.has_time(); ++number) {
      if (auto failure = failure_on(random_case(subject_.problem, seed_, number))) return failure;
    }
    subject_.allow(20);
    for (std::size_t at = 0; at < cases_.large.size() && subject_.has_time(); ++at) {
      score_ = small_marks + (100 - small_marks) * at / cases_.large.size();
      if (auto failure = failure_on(cases_.large[at])) return failure;
    }
    return std::nullopt;
  }

  /// Goes on through the small cases after the first that failed, while there is time.
  std::size_t marks_for_small_cases(std::size_t first_failed) {
    std::size_t right = first_failed;
    std::size_t tried = first_failed + 1;
    for (subject_.allow(2); tried < cases_.small.size() && subject_.has_time(); ++tried) {
      if (subject_.run(cases_.small[tried], brief_seconds).is_right()) ++right;
    }
    return small_marks * right / tried;
  }

  std::optional<Failure> failure_on(TestCase input) {
    const Outcome outcome = subject_.run(
        input, reference_ != nullptr ? always_allowed_seconds : seconds_with_no_reference);
    if (!outcome.is_right()) {
      if (auto failure = confirmed(input, outcome)) return failure;
    }
    passed_.push_back(std::move(input));
    ++judgement_.passed;
    return std::nullopt;
  }

  /// Runs a suspect case in a new process. Limits count only if it passes them there.
  std::optional<Failure> confirmed(const TestCase& input, const Outcome& first) {
    if (reference_ == nullptr && first.is_over_limit()) {
      return Failure{input, first, seconds_with_no_reference};
    }
    Failure alone = run_alone(input, first.is_over_limit(), true);
    if (!alone.outcome.is_right()) return alone;
    if (first.is_over_limit()) return std::nullopt;

    const auto always = [&](bool is_right, const std::vector<TestCase>& earlier) {
      for (int round = 0; round < 4; ++round) {
        if (!subject_.has_time() || subject_.run_afresh(input, 2, earlier).is_right() != is_right) {
          return false;
        }
      }
      return true;
    };
    subject_.allow(10);
    if (!passed_.empty() && always(true, {})) {
      for (const std::vector<TestCase>& earlier : {{input}, {passed_.back()}, passed_}) {
        if (always(false, earlier)) {
          return Failure{input, subject_.run_afresh(input, 2, earlier), 2, earlier};
        }
      }
    }
    return Failure{.input = input, .outcome = first, .is_repeatable = false};
  }

  Failure run_alone(const TestCase& input, bool may_be_slow, bool may_grow) {
    double allowed = seconds_with_no_reference;
    if (reference_ != nullptr && may_be_slow) {
      // A right search may try every code of the lock, however near the target, and a slow machine
      // may need over a second for that.
      const TestCase timed =
          subject_.problem.is_lock() ? TestCase{"0000", "5555", {"8888"}} : input;
      allowed = std::max(always_allowed_seconds,
                         times_the_reference * reference_->run(timed, allowed).seconds);
    }
    // A small case is given longer, in which runaway memory shows itself for what it is.
    const double patience = may_grow && input.words.size() <= 12 ? std::max(allowed, 3.0) : allowed;
    Outcome outcome = subject_.run_afresh(input, patience);
    if (outcome.is_right() && outcome.seconds > allowed) outcome.verdict = Verdict::too_slow;
    return {input, std::move(outcome), allowed};
  }

  Failure shrunk(const Failure& failure) {
    const bool is_slow = failure.outcome.is_over_limit();
    const std::size_t size = failure.input.words.size();
    // Slowness on a long list is the list's length: a word less only brings it nearer the limit.
    if (!failure.is_repeatable || (is_slow && size > 250)) return failure;
    // On a short list it is an endless loop, which need not be waited for.
    const double seconds = !is_slow ? 2 : size <= 12 ? brief_seconds / 2 : failure.seconds_allowed;

    // One process is quicker. If what it has kept misleads the search, each case gets its own.
    for (const bool is_afresh : {!failure.earlier.empty(), true}) {
      Failure least = failure;
      const auto fails = [&](const TestCase& input) {
        Outcome outcome = is_afresh ? subject_.run_afresh(input, seconds, failure.earlier)
                                    : subject_.run(input, seconds);
        if (is_slow ? !outcome.is_over_limit() : outcome.verdict != failure.outcome.verdict)
          return false;
        least.outcome = std::move(outcome);
        return true;
      };
      subject_.allow(is_slow ? 5 : 10);
      least.input =
          shrink(subject_.problem, failure.input, fails, [&] { return subject_.has_time(); });
      if (plain_text(least.input) == plain_text(failure.input)) break;
      if (!failure.earlier.empty()) return least;
      least = run_alone(least.input, is_slow, failure.outcome.verdict == Verdict::out_of_memory);
      if (!least.outcome.is_right()) return least;
      if (is_slow) break;
    }
    return failure;
  }

  std::optional<Diagnosis> slip_behind(const Failure& failure) {
    if (!failure.is_repeatable) return std::nullopt;
    if (!failure.earlier.empty()) return Diagnosis{"keeps_state"};
    subject_.allow(8);
    if (!subject_.has_time()) return std::nullopt;
    if (failure.outcome.verdict == Verdict::wrong_answer) {
      return slip_in_replies(subject_, failure.input, cases_.small, seed_);
    }
    if (auto slip = slip_in_error(failure.outcome.detail)) return slip;
    return runs_on(failure.outcome) ? slip_in_work(subject_) : std::nullopt;
  }

  void time_it() {
    subject_.allow(8);
    if (!subject_.has_time()) return;
    const auto& growth = judgement_.growth = measure_growth(subject_, subject_.problem.most_words);
    if (!growth) return;
    if (reference_ != nullptr) {
      Subject reference(subject_.problem, *reference_);
      reference.allow(2);
      judgement_.reference_growth = measure_growth(reference, growth->words);
    }
    // On a crowded machine a large hash table can seem quadratic, so a second sign is needed.
    const double exponent = growth->exponent.value_or(0);
    const bool is_far_slower =
        reference_ != nullptr ? judgement_.ratio() >= 4 : growth->seconds > 0.4;
    subject_.allow(3);
    if ((exponent >= 1.65 && is_far_slower) ||
        (exponent >= 1.4 && is_slowed_by_unreached_words(subject_, growth->words))) {
      judgement_.slip = Diagnosis{"scans_list"};
    }
  }

  Subject subject_;
  Runner* reference_;
  std::uint64_t seed_;
  Cases cases_;
  Judgement judgement_;
  std::size_t score_ = 0;
  std::vector<TestCase> passed_;
};

}  // namespace

std::optional<double> Judgement::ratio() const {
  if (!growth || !reference_growth || growth->words != reference_growth->words) return std::nullopt;
  return growth->seconds / reference_growth->seconds;
}

Judgement judge(const Problem& problem, Runner& solution, Runner* reference, std::uint64_t seed) {
  return Judge(problem, solution, reference, seed).judge();
}

}  // namespace ladder::judge
