#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <utility>
#include <vector>

namespace ladder::puzzle {

/// Keeps the `count` lowest of any number of distinct values, in room for twice as many.
template <class T>
class SmallestN {
 public:
  /// Values above `ceiling` are never kept.
  SmallestN(std::size_t count, T ceiling) : count_(count), ceiling_(ceiling) { assert(count > 0); }

  void add(const T& value) {
    if (ceiling_ < value) return;
    values_.push_back(value);
    if (values_.size() == 2 * count_) trim();
  }

  /// No value above this one will be kept. It falls as lower ones come.
  [[nodiscard]] const T& ceiling() const { return ceiling_; }

  std::vector<T> in_order() && {
    trim();
    std::sort(values_.begin(), values_.end());
    return std::move(values_);
  }

 private:
  void trim() {
    if (values_.size() <= count_) return;
    std::nth_element(values_.begin(), values_.begin() + (count_ - 1), values_.end());
    values_.resize(count_);
    ceiling_ = values_.back();
  }

  std::size_t count_;
  T ceiling_;
  std::vector<T> values_;
};

}  // namespace ladder::puzzle
