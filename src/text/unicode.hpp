// UTF-8, normal form and case. `normalize` and `letters_of` are in <ladder/spelling.hpp>.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/spelling.hpp>

namespace ladder::text {

bool is_ascii(std::string_view bytes);
bool is_utf8(std::string_view bytes);

/// Whether `word` is non-empty ASCII without capitals, which `normalize` leaves as it is.
inline bool is_plainly_normal(std::string_view word) {
  unsigned doubt = word.empty() ? 1 : 0;
  for (const char byte : word) {
    const auto code = static_cast<unsigned char>(byte);
    doubt |= static_cast<unsigned>(code >= 0x80) | static_cast<unsigned>(code - unsigned{'A'} < 26);
  }
  return doubt == 0;
}

/// Whether I is the capital of ı, and İ that of i.
inline bool has_dotless_i(Spelling spelling) {
  return spelling.language.code() == "tr" || spelling.language.code() == "az";
}

/// Writes each small Greek sigma as its place demands: ς at the end of a word, and otherwise σ.
void place_sigmas(std::string& text);

/// Removes the first code point from non-empty `text` and returns it; U+FFFD for a stray byte.
char32_t take_code_point(std::string_view& text);
void append_code_point(std::string& text, char32_t code_point);

/// Removes the first letter from non-empty `word` and returns it.
std::string_view take_letter(std::string_view& word);
std::size_t count_letters(std::string_view word);

/// The form in which letters are compared: ς is σ.
inline std::string_view comparable(std::string_view letter) { return letter == "ς" ? "σ" : letter; }
std::vector<std::string_view> comparable_letters(std::string_view word);
/// The index of the first letter in which two words differ. The two sigmas count as different only
/// if nothing else does, which `Spelling::version` 1 allows.
std::size_t first_change(std::string_view a, std::string_view b);
/// A quick filter: true for all texts with the same comparable letters, and for few others.
inline bool may_be_same(std::string_view a, std::string_view b) {
  const auto fold = [](char byte) { return byte == "ς"[1] ? "σ"[1] : byte; };
  return std::ranges::equal(a, b, {}, fold, fold);
}

/// The columns that `text` fills in a terminal.
std::size_t display_width(std::string_view text);

/// `text` with stray bytes and control characters spelled as \xNN, so that it is one line of valid
/// UTF-8 that cannot steer a terminal.
std::string printable(std::string_view text);

/// A user's text for a message: printable, cut if long, and in quotation marks.
std::string quote(std::string_view text);

}  // namespace ladder::text
