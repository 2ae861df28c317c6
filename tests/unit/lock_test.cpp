#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include <ladder/lock.hpp>

#include "support/drain.hpp"
#include "support/random_lists.hpp"

namespace {

using ladder::Ladder;
using random_lists::Sample;

TEST(Lock, AgreesWithTheReference) {
  for (const std::size_t wheels : {1, 2, 3}) {
    const reference::Graph open = reference::lock(wheels);
    Sample dice(static_cast<unsigned>(wheels));
    const auto any_code = [&] {
      std::string code(wheels, '0');
      for (char& digit : code) digit = static_cast<char>('0' + dice.below(wheels == 3 ? 4 : 10));
      return code;
    };
    for (int question = 0; question < (wheels == 3 ? 25 : 80); ++question) {
      std::vector<std::string> dead_ends(dice.below(wheels == 1 ? 4 : 50));
      std::ranges::generate(dead_ends, any_code);
      const std::string start = any_code();
      const std::string target = any_code();
      const auto expected = open.without(dead_ends).shortest(start, target);
      const ladder::Lock lock(wheels, dead_ends);
      EXPECT_EQ(lock.solve(start, target).ladder, expected.empty() ? Ladder() : expected[0]);
      EXPECT_EQ(lock.count(start, target), std::to_string(expected.size()));
      EXPECT_EQ(drain(lock.ladders(start, target)), expected);
    }
  }
}

TEST(Lock, ItsShortCutGivesTheSameLadderAsTheFullSearch) {
  const ladder::Lock lock(5, {"00001", "00012", "00103", "00113", "90000"});
  for (const char* target : {"00213", "95105", "00002", "55555"}) {
    EXPECT_EQ(lock.solve("00000", target).ladder, lock.ladders("00000", target).next()) << target;
  }
}

}  // namespace
