#pragma once

#include <array>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "lesson/trace.hpp"

namespace ladder::report {

/// Each has its text in web/text/, which the page and the command share.
inline constexpr std::array<std::string_view, 2> languages = {"en", "zh"};

/// Puts messages into one language.
class Wording {
 public:
  /// Throws Error for an unknown language.
  explicit Wording(std::string_view language);

  /// If the argument `n` is 1 and the language has the key with ".one" added, that text is used.
  std::string operator()(const lesson::Sentence& message) const;

 private:
  std::map<std::string, std::string, std::less<>> texts_;
};

/// `pattern` with each {name} that `values` has replaced. Nothing in a value is looked at.
std::string fill_in(std::string_view pattern, const std::map<std::string, std::string>& values);

}  // namespace ladder::report
