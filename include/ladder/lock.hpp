#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/answer.hpp>
#include <ladder/control.hpp>

namespace ladder {

/// A combination lock. A code is one digit a wheel; a step turns one wheel one notch, and 9 wraps
/// to 0. A code that is not `wheels` digits throws Error.
class Lock {
 public:
  static constexpr std::size_t max_wheels = 8;

  /// No ladder may touch one of `dead_ends`. Throws Error unless 1 <= wheels <= max_wheels.
  explicit Lock(std::size_t wheels, std::vector<std::string> dead_ends = {});

  /// The first shortest ladder in order.
  [[nodiscard]] Answer solve(std::string_view start, std::string_view target,
                             const Control& control = {}) const;

  /// How many shortest ladders there are, in decimal.
  [[nodiscard]] std::string count(std::string_view start, std::string_view target,
                                  const Control& control = {}) const;

  [[nodiscard]] Ladders ladders(std::string_view start, std::string_view target,
                                const Control& control = {}) const;

 private:
  std::size_t wheels_;
  std::vector<std::string> dead_ends_;
};

}  // namespace ladder
