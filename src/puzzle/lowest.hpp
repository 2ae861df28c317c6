#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace ladder::puzzle {

/// Keeps the `count` lowest of any number of distinct values, in room for twice as many.
template <class T>
class Lowest {
 public:
  /// Needs `count > 0`.
  explicit Lowest(std::size_t count) : count_(count) {}

  void add(const T& value) {
    if (ceiling_ && *ceiling_ < value) return;
    values_.push_back(value);
    if (values_.size() == 2 * count_) trim();
  }

  /// No value above this one will be kept. Nothing while there is room to spare.
  [[nodiscard]] const std::optional<T>& ceiling() const { return ceiling_; }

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
  std::vector<T> values_;
  std::optional<T> ceiling_;
};

}  // namespace ladder::puzzle
