// How each method's work grows with the list.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <ladder/control.hpp>
#include <ladder/textbook.hpp>

namespace ladder::lesson {

struct GrowthPoint {
  std::size_t words = 0;
  std::uint64_t tried = 0;
  bool finished = true;  ///< If not, the method was stopped, and this is its last point.
};

struct GrowthCurve {
  Method method;
  std::vector<GrowthPoint> points{};
};

inline constexpr std::string_view growth_start = "stone";

/// Runs every method on lists of up to 5,000 words. A list of N is the first N words that a
/// breadth-first search of the built-in list reaches from `growth_start`, and the end is the last
/// of them, so there is always a ladder.
std::vector<GrowthCurve> measure_growth(const Control& control);

}  // namespace ladder::lesson
