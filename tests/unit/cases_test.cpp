#include "judge/cases.hpp"

#include <gtest/gtest.h>

namespace ladder::judge {
namespace {

TEST(Cases, TheSmallOnesKeepToTheirBound) {
  for (const char* number : {"127", "126", "433", "752"}) {
    for (const TestCase& input : make_cases(problem_numbered(number), 0).small) {
      EXPECT_LE(input.words.size(), most_words_in_a_small_case) << number << ' ' << input.name;
    }
  }
}

}  // namespace
}  // namespace ladder::judge
