#include "judge/judge.hpp"

#include <algorithm>

#include "judge/cases.hpp"
#include "judge/shrink.hpp"

namespace ladder::judge {
namespace {

constexpr double always_allowed_seconds = 1;
constexpr double times_the_reference = 10;
constexpr double seconds_with_no_reference = 5;

class Judge {
 public:
  Judge(const Problem& problem, Runner& solution, Runner* reference)
      : subject_(problem, solution), reference_(reference), judgement_{problem} {}

  Judgement judge(const Cases& cases) && {
    judgement_.cases = cases.small.size() + cases.large.size();
    std::optional<Failure> failure = first_failure(cases.small, 15);
    if (!failure) failure = first_failure(cases.large, 20);
    if (failure) {
      failure = shrunk(*failure);
      judgement_.verdict = failure->run.verdict;
      judgement_.detail = failure->run.detail;
      judgement_.slip = slip_behind(*failure, cases);
    }
    const bool is_slow_at_scale =
        failure && failure->run.is_over_limit() && failure->input.words.size() > 100;
    if (subject_.problem.counts_words() && !judgement_.slip && (!failure || is_slow_at_scale)) {
      time_it();
    }
    judgement_.failure = std::move(failure);
    return std::move(judgement_);
  }

 private:
  std::optional<Failure> first_failure(const std::vector<Case>& cases, double seconds) {
    subject_.allow(seconds);
    for (const Case& input : cases) {
      if (!subject_.has_time()) break;
      const Run run = subject_.run(
          input, reference_ != nullptr ? always_allowed_seconds : seconds_with_no_reference);
      if (!run.is_right()) {
        if (auto failure = confirmed(input, run)) return failure;
      }
      passed_.push_back(input);
      ++judgement_.passed;
    }
    return std::nullopt;
  }

  /// Runs a suspect case in a new process. Limits count only if it passes them there.
  std::optional<Failure> confirmed(const Case& input, const Run& first) {
    if (reference_ == nullptr && first.is_over_limit()) {
      return Failure{input, first, seconds_with_no_reference};
    }
    Failure alone = run_alone(input, first.is_over_limit(), true);
    if (!alone.run.is_right()) return alone;
    if (first.is_over_limit()) return std::nullopt;

    const auto always = [&](bool is_right, const std::vector<Case>& earlier) {
      for (int round = 0; round < 4; ++round) {
        if (!subject_.has_time() || subject_.run_afresh(input, 2, earlier).is_right() != is_right) {
          return false;
        }
      }
      return true;
    };
    subject_.allow(10);
    if (!passed_.empty() && always(true, {})) {
      for (const std::vector<Case>& earlier : {{input}, {passed_.back()}, passed_}) {
        if (always(false, earlier)) {
          return Failure{input, subject_.run_afresh(input, 2, earlier), 2, earlier};
        }
      }
    }
    return Failure{.input = input, .run = first, .is_repeatable = false};
  }

  Failure run_alone(const Case& input, bool may_be_slow, bool may_grow) {
    double allowed = seconds_with_no_reference;
    if (reference_ != nullptr && may_be_slow) {
      allowed = std::max(always_allowed_seconds,
                         times_the_reference * reference_->run(input, allowed).seconds);
    }
    // A small case is given longer, in which runaway memory shows itself for what it is.
    const double patience = may_grow && input.words.size() <= 12 ? std::max(allowed, 3.0) : allowed;
    Run run = subject_.run_afresh(input, patience);
    if (run.is_right() && run.seconds > allowed) run.verdict = Verdict::too_slow;
    return {input, std::move(run), allowed};
  }

  Failure shrunk(const Failure& failure) {
    const bool is_slow = failure.run.is_over_limit();
    const std::size_t size = failure.input.words.size();
    // Slowness on a long list is the list's length: a word less only brings it nearer the limit.
    if (!failure.is_repeatable || (is_slow && size > 250)) return failure;
    // On a short list it is an endless loop, which need not be waited for.
    const double seconds = !is_slow ? 2 : size <= 12 ? brief_seconds / 2 : failure.seconds_allowed;

    // One process is quicker. If what it has kept misleads the search, each case gets its own.
    for (const bool is_afresh : {!failure.earlier.empty(), true}) {
      Failure least = failure;
      const auto fails = [&](const Case& input) {
        Run run = is_afresh ? subject_.run_afresh(input, seconds, failure.earlier)
                            : subject_.run(input, seconds);
        if (is_slow ? !run.is_over_limit() : run.verdict != failure.run.verdict) return false;
        least.run = std::move(run);
        return true;
      };
      subject_.allow(is_slow ? 5 : 10);
      least.input =
          shrink(subject_.problem, failure.input, fails, [&] { return subject_.has_time(); });
      if (plain_text(least.input) == plain_text(failure.input)) break;
      if (!failure.earlier.empty()) return least;
      least = run_alone(least.input, is_slow, failure.run.verdict == Verdict::out_of_memory);
      if (!least.run.is_right()) return least;
      if (is_slow) break;
    }
    return failure;
  }

  std::optional<Slip> slip_behind(const Failure& failure, const Cases& cases) {
    if (!failure.is_repeatable) return std::nullopt;
    if (!failure.earlier.empty()) return keeps_state();
    subject_.allow(8);
    if (!subject_.has_time()) return std::nullopt;
    if (failure.run.verdict == Verdict::wrong_answer) return slip_in_replies(subject_, cases.small);
    std::optional<Slip> slip = slip_in_work(subject_);
    // Of these slips, only a missing visited set can end in a crash.
    return failure.run.is_over_limit() || (slip && slip->name == "no_visited") ? slip
                                                                               : std::nullopt;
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
      judgement_.slip = scans_list();
    }
  }

  Subject subject_;
  Runner* reference_;
  Judgement judgement_;
  std::vector<Case> passed_;
};

}  // namespace

std::optional<double> Judgement::ratio() const {
  if (!growth || !reference_growth || growth->words != reference_growth->words) return std::nullopt;
  return growth->seconds / reference_growth->seconds;
}

Judgement judge(const Problem& problem, Runner& solution, Runner* reference, std::uint64_t seed) {
  return Judge(problem, solution, reference).judge(make_cases(problem, seed));
}

}  // namespace ladder::judge
