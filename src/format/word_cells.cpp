#include "format/word_cells.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "format/cell.hpp"
#include "io/cell_guard.hpp"
#include "io/input.hpp"
#include "text/unicode.hpp"

namespace ladder::format {

std::string text_cell(std::string_view text) {
  return cell(std::string(io::looks_like_a_value(text) ? "'" : "").append(text));
}

std::string ladder_cell(const Ladder& ladder) {
  const bool has_phrase = std::any_of(ladder.begin(), ladder.end(), [](const std::string& word) {
    return word.find(' ') != std::string::npos;
  });
  return text_cell(fmt::format("{}", fmt::join(ladder, has_phrase ? " / " : " ")));
}

std::string_view byte_order_mark(const Lexicon& words) {
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (!text::is_ascii(words[index])) return io::utf8_bom;
  }
  return "";
}

}  // namespace ladder::format
