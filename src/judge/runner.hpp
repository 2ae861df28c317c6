// How the judge reaches a solution. Whatever starts processes implements Runner, in apps/judge.
#pragma once

#include <cstddef>
#include <ctime>
#include <string>
#include <string_view>
#include <vector>

#include "judge/problem.hpp"

namespace ladder::judge {

inline constexpr std::size_t most_megabytes = 512;

enum class Verdict { accepted, wrong_answer, too_slow, out_of_memory, crashed, does_not_compile };

std::string_view to_string(Verdict verdict);

/// A solution's run on one case.
struct Run {
  Verdict verdict = Verdict::accepted;  ///< From a Runner, this means only that it replied.
  Reply reply{};
  std::string detail{};  ///< What it said as it crashed.
  /// Processor time, and time spent asleep. Waiting for a busy processor does not count.
  double seconds = 0;
  double start_up = 0;  ///< The seconds that it took to start, if it had to.

  [[nodiscard]] bool is_right() const { return verdict == Verdict::accepted; }
  [[nodiscard]] bool has_reply() const { return is_right() || verdict == Verdict::wrong_answer; }
  [[nodiscard]] bool is_over_limit() const {
    return verdict == Verdict::too_slow || verdict == Verdict::out_of_memory;
  }
};

class Runner {
 public:
  Runner() = default;
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  virtual ~Runner() = default;

  /// Stops the solution if it passes `seconds` or `most_megabytes`.
  virtual Run run(const Case& input, double seconds) = 0;
  /// Makes the next run the first of a new process.
  virtual void restart() = 0;
};

/// A solution under test: checks its replies, and keeps the time that it has been given.
class Subject {
 public:
  Subject(const Problem& its_problem, Runner& runner) : problem(its_problem), runner_(&runner) {}

  Run run(const Case& input, double seconds);
  /// The same in a new process, which first runs the cases of `earlier`.
  Run run_afresh(const Case& input, double seconds, const std::vector<Case>& earlier = {});

  /// Begins a stage of the judging that may take this long, if that much is left of the whole.
  void allow(double seconds);
  [[nodiscard]] bool has_time() const { return spent() < stage_end_; }

  Problem problem;

 private:
  /// The solution's time and the judge's own. Neither grows when the machine is busy.
  [[nodiscard]] double spent() const;

  Runner* runner_;
  std::clock_t start_ = std::clock();
  double solution_seconds_ = 0;
  double stage_end_ = 0;
};

/// Ample for a case of a few words, in any language.
inline constexpr double brief_seconds = 0.5;

}  // namespace ladder::judge
