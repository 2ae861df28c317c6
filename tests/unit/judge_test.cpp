#include "judge/judge.hpp"

#include <gtest/gtest.h>

#include "judge/cases.hpp"

namespace ladder::judge {
namespace {

TEST(Cases, TheSmallOnesKeepToTheirBound) {
  for (const char* number : {"127", "126", "433", "752"}) {
    for (const TestCase& input : make_cases(problem_numbered(number), 0).small) {
      EXPECT_LE(input.words.size(), most_words_in_a_small_case) << number << ' ' << input.name;
    }
  }
}

/// A right solution of the lock, whose time is `fixed` and a tenth of a second for each turn.
class SlowMachine final : public Runner {
 public:
  explicit SlowMachine(double fixed) : fixed_(fixed) {}

  Outcome run(const TestCase& input, double /*seconds*/) override {
    const Reply reply = right_reply(problem_numbered("752"), input);
    const auto turns = static_cast<double>(std::max<std::int64_t>(0, std::get<0>(reply)));
    return {.reply = reply, .seconds = fixed_ + turns / 10};
  }
  void restart() override {}

 private:
  double fixed_;
};

TEST(Judge, ALockSolutionMayTryEveryCodeOnASlowMachine) {
  const auto verdict = [](double fixed) {
    SlowMachine solution(fixed);
    SlowMachine reference(0);
    return judge(problem_numbered("752"), solution, &reference, 0).verdict;
  };
  EXPECT_EQ(verdict(2), Verdict::accepted);
  EXPECT_EQ(verdict(21), Verdict::too_slow);
}

}  // namespace
}  // namespace ladder::judge
