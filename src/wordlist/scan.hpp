// Scanning steps that the layouts share.
#pragma once

#include <string_view>

#include "text/scan.hpp"

namespace ladder::wordlist {

using text::comma_size;
using text::contains;
using text::count_line_ends;
using text::is_all_digits;
using text::is_alphanumeric;
using text::is_between;
using text::is_blank;
using text::is_capital;
using text::is_comment;
using text::is_digit;
using text::is_high;
using text::is_letter;
using text::is_line_end;
using text::lower_ascii;
using text::space_size;
using text::take_line;
using text::take_until;
using text::take_while;
using text::to_lower;
using text::trim;

/// Whether `name` is one of `names`, which have a space between each two.
bool is_one_of(std::string_view name, std::string_view names);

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
