#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace ladder::puzzle {

/// Keeps the `count` lowest of any number of distinct values, in room for twice as many.
class SmallestN {
 public:
  explicit SmallestN(std::size_t count) : count_(count) { assert(count > 0); }

  void add(std::uint64_t value) {
    if (ceiling_ < value) return;
    values_.push_back(value);
    if (values_.size() == 2 * count_) trim();
  }

  std::vector<std::uint64_t> in_order() && {
    trim();
    std::sort(values_.begin(), values_.end());
    return std::move(values_);
  }

 private:
  void trim() {
    if (values_.size() <= count_) return;
    std::nth_element(values_.begin(), values_.begin() + static_cast<std::ptrdiff_t>(count_ - 1),
                     values_.end());
    values_.resize(count_);
    ceiling_ = values_.back();
  }

  std::size_t count_;
  std::uint64_t ceiling_ = UINT64_MAX;  ///< No value above it will be kept.
  std::vector<std::uint64_t> values_;
};

}  // namespace ladder::puzzle
