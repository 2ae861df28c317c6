// How a solution to problem 127 slows as its list grows.
#pragma once

#include <cstddef>
#include <optional>

#include "judge/runner.hpp"

namespace ladder::judge {

struct Growth {
  std::size_t words;  ///< The longest list that was timed.
  double seconds;     ///< On that list.
  /// Time grows as the number of words to this power. Nothing if start-up hides the growth.
  std::optional<double> exponent;

  /// Nearer to N² than caches and noise can bring a linear search.
  [[nodiscard]] bool is_quadratic() const { return exponent && *exponent >= 1.65; }
};

/// Doubles the list, up to `most_words` or until a run is slow, and fits the last three sizes.
/// Nothing if there are not three that it answers rightly.
std::optional<Growth> measure_growth(Subject& subject, std::size_t most_words);

}  // namespace ladder::judge
