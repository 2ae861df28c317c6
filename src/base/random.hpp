#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "base/hash.hpp"

namespace ladder {

/// SplitMix64. Unlike the standard distributions and std::shuffle, a seed gives the same numbers
/// with every compiler on every machine.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() { return mix(state_ += golden); }

  /// Each number below `bound` is equally likely.
  std::uint64_t below(std::uint64_t bound) {
    assert(bound > 0);
    const std::uint64_t biased = (0 - bound) % bound;
    for (;;) {
      if (const std::uint64_t drawn = next(); drawn >= biased) return drawn % bound;
    }
  }

  template <class Items>
  void shuffle(Items& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[static_cast<std::size_t>(below(left))]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace ladder
