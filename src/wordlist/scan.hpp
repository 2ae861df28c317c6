// Scanning steps that the layouts share.
#pragma once

#include <string_view>

#include "text/scan.hpp"

namespace ladder::wordlist {

using namespace text;

/// Removes everything up to the end of the first `mark`. False, and no change, if there is none.
inline bool skip_past(std::string_view& text, std::string_view mark) {
  const std::size_t at = text.find(mark);
  if (at != std::string_view::npos) text.remove_prefix(at + mark.size());
  return at != std::string_view::npos;
}

/// Removes lines up to the first that is neither blank nor a comment, and returns it trimmed.
/// Empty if there is none.
std::string_view take_content_line(std::string_view& text);

/// Whether trimmed `text` has nothing in it that could part two words, or a word and its count.
bool is_one_token(std::string_view text);

/// `text` without the pair of quotation marks round it, if it has a pair of one of `marks`.
constexpr std::string_view unquote(std::string_view text, std::string_view marks) {
  const bool is_quoted = text.size() >= 2 && text.front() == text.back() &&
                         marks.find(text.front()) != std::string_view::npos;
  return is_quoted ? text.substr(1, text.size() - 2) : text;
}
inline constexpr std::string_view double_quote = "\"";
inline constexpr std::string_view either_quote = "\"'";

}  // namespace ladder::wordlist
