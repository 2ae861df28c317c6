#pragma once

#include <cstdint>
#include <vector>

#include "judge/problem.hpp"

namespace ladder::judge {

/// Every case is within the problem's bounds, and has a name of its own.
struct Cases {
  std::vector<Case> small;  ///< For right answers. The easiest to read come first.
  std::vector<Case> large;  ///< For speed, and for what goes wrong only at full size.
};

/// A seed gives the same cases on every machine.
Cases make_cases(const Problem& problem, std::uint64_t seed);

}  // namespace ladder::judge
