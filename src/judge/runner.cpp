#include "judge/runner.hpp"

#include <algorithm>
#include <array>

namespace ladder::judge {

std::string_view to_string(Verdict verdict) {
  constexpr std::array names{"accepted",      "wrong_answer", "too_slow",
                             "out_of_memory", "crashed",      "does_not_compile"};
  return names.at(static_cast<std::size_t>(verdict));
}

Run Subject::run(const Case& input, double seconds) {
  Run run = runner_->run(input, seconds);
  solution_seconds_ += run.seconds + run.start_up;
  if (run.is_right() && run.reply != right_reply(problem, input)) {
    run.verdict = Verdict::wrong_answer;
  }
  if (run.is_right() && run.seconds > seconds) run.verdict = Verdict::too_slow;
  return run;
}

Run Subject::run_afresh(const Case& input, double seconds, const std::vector<Case>& earlier) {
  runner_->restart();
  for (const Case& before : earlier) run(before, seconds);
  return run(input, seconds);
}

double Subject::spent() const {
  return solution_seconds_ + static_cast<double>(std::clock() - start_) / CLOCKS_PER_SEC;
}

void Subject::allow(double seconds) {
  // This leaves room, within a minute, for compiling and for the runs that end a stage.
  constexpr double whole = 38;
  stage_end_ = std::min(spent() + seconds, whole);
}

}  // namespace ladder::judge
