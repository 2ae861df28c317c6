#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "judge/problem.hpp"

namespace ladder::judge {

/// Every case is within the problem's bounds, and has a name of its own.
struct Cases {
  std::vector<TestCase> small;  ///< For right answers. The easiest to read come first.
  std::vector<TestCase> large;  ///< For speed, and for what goes wrong only at full size.
};

/// No small case has a longer list.
inline constexpr std::size_t most_words_in_a_small_case = 300;

/// A seed gives the same cases on every machine.
Cases make_cases(const Problem& problem, std::uint64_t seed);

/// How many random cases a solution is given besides. A bug that shows on one of them in 500 then
/// goes unseen at one seed in 20,000.
inline constexpr std::size_t random_cases = 5000;

/// A small graph in a shuffled order, within the problem's bounds. It has no name.
TestCase random_case(const Problem& problem, std::uint64_t seed, std::size_t number);

}  // namespace ladder::judge
