#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "base/fail.hpp"
#include "wordlist/scan.hpp"

namespace ladder::wordlist {

/// A list's text and its name. A place in it is a pointer, which becomes a line number only when a
/// message needs one.
struct Document {
  std::string_view name;
  std::string_view text;

  [[nodiscard]] std::size_t line_of(const char* at) const {
    return 1 + count_line_ends(text.substr(0, static_cast<std::size_t>(at - text.data())));
  }

  /// Such as "words.txt, line 3".
  [[nodiscard]] std::string locate(const char* at) const {
    return fmt::format("{}, line {}", name, line_of(at));
  }

  /// Throws an Error about the line that holds `at`. Word the message as "cause; remedy".
  template <class... Args>
  [[noreturn]] void refuse(const char* at, fmt::format_string<Args...> message,
                           Args&&... args) const {
    fail(Error::Kind::input, "{}: {}", locate(at),
         fmt::format(message, std::forward<Args>(args)...));
  }
};

}  // namespace ladder::wordlist
