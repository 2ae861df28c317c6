#include "text/unicode.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <span>

#include "text/conjuncts.hpp"

namespace ladder::text {
namespace {

constexpr char32_t replacement = 0xFFFD;

/// Reads one code point. Returns its size in bytes, or 0 if `text` does not start with one.
std::size_t decode(std::string_view text, utf8proc_int32_t& code_point) {
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                     static_cast<utf8proc_ssize_t>(text.size()), &code_point);
  return size > 0 ? static_cast<std::size_t>(size) : 0;
}

bool is_ascii_byte(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

bool is_in(std::span<const CodePointRange> ranges, utf8proc_int32_t point) {
  if (point < ranges.front().first || point > ranges.back().last) return false;
  return std::ranges::any_of(
      ranges, [&](CodePointRange range) { return point >= range.first && point <= range.last; });
}

/// How much of an Indic conjunct has been read: UAX 29's rule GB9c joins a consonant, a linker and
/// the next consonant, whatever marks lie between.
enum class Conjunct { none, consonant, linked };

Conjunct advance(Conjunct state, utf8proc_int32_t point) {
  constexpr utf8proc_int32_t joiner = 0x200D;
  if (is_in(conjunct_consonants, point)) return Conjunct::consonant;
  if (state == Conjunct::none) return state;
  if (is_in(conjunct_linkers, point)) return Conjunct::linked;
  const bool extends = point == joiner || utf8proc_get_property(point)->combining_class != 0;
  return extends ? state : Conjunct::none;
}

}  // namespace

bool is_ascii(std::string_view bytes) {
  unsigned char seen = 0;
  for (const char byte : bytes) seen |= static_cast<unsigned char>(byte);
  return seen < 0x80;
}

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    utf8proc_int32_t code_point = 0;
    const std::size_t size = is_ascii_byte(bytes[0]) ? 1 : decode(bytes, code_point);
    if (size == 0) return false;
    bytes.remove_prefix(size);
  }
  return true;
}

void place_sigmas(std::string& text) {
  constexpr std::string_view word_ends = " -,.:;!?/)";
  for (std::size_t at = 0; (at = text.find("σ"[0], at)) != std::string::npos; ++at) {
    if (comparable(std::string_view(text).substr(at, 2)) != "σ") continue;
    const bool is_final = at > 0 && text[at - 1] != ' ' &&
                          (at + 2 == text.size() || word_ends.find(text[at + 2]) != word_ends.npos);
    text.replace(at, 2, is_final ? "ς" : "σ");
  }
}

char32_t take_code_point(std::string_view& text) {
  utf8proc_int32_t code_point = 0;
  const std::size_t size = decode(text, code_point);
  text.remove_prefix(std::max<std::size_t>(size, 1));
  return size == 0 ? replacement : static_cast<char32_t>(code_point);
}

void append_code_point(std::string& text, char32_t code_point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
  text.append(bytes.begin(), bytes.begin() + size);
}

std::string_view take_letter(std::string_view& word) {
  const std::string_view whole = word;
  if (is_ascii_byte(word[0]) && (word.size() == 1 || is_ascii_byte(word[1]))) {
    word.remove_prefix(1);
    return whole.substr(0, 1);
  }
  utf8proc_int32_t state = 0;
  auto previous = static_cast<utf8proc_int32_t>(take_code_point(word));
  for (Conjunct conjunct = Conjunct::none; !word.empty();) {
    std::string_view rest = word;
    const auto next = static_cast<utf8proc_int32_t>(take_code_point(rest));
    conjunct = advance(conjunct, previous);
    // Forgetting the state turns off utf8proc's own GB9c, which differs between its versions.
    if (utf8proc_category(next) == UTF8PROC_CATEGORY_LO) state = 0;
    const bool is_joined = conjunct == Conjunct::linked && is_in(conjunct_consonants, next);
    if (utf8proc_grapheme_break_stateful(previous, next, &state) && !is_joined) break;
    previous = next;
    word = rest;
  }
  return whole.substr(0, whole.size() - word.size());
}

std::size_t count_letters(std::string_view word) {
  if (is_ascii(word)) return word.size();
  std::size_t letters = 0;
  for (; !word.empty(); take_letter(word)) ++letters;
  return letters;
}

std::vector<std::string_view> comparable_letters(std::string_view word) {
  std::vector<std::string_view> letters = letters_of(word);
  std::ranges::transform(letters, letters.begin(), comparable);
  return letters;
}

std::size_t first_change(std::string_view a, std::string_view b) {
  const std::vector<std::string_view> in_a = letters_of(a);
  const std::vector<std::string_view> in_b = letters_of(b);
  auto change = std::ranges::mismatch(in_a, in_b, {}, comparable, comparable);
  if (change.in1 == in_a.end() && change.in2 == in_b.end())
    change = std::ranges::mismatch(in_a, in_b);
  return static_cast<std::size_t>(change.in1 - in_a.begin());
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const auto code_point = static_cast<utf8proc_int32_t>(take_code_point(text));
    width += static_cast<std::size_t>(utf8proc_charwidth(code_point));
  }
  return width;
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    utf8proc_int32_t code_point = 0;
    const std::size_t size = decode(text, code_point);
    const std::string_view bytes = text.substr(0, std::max<std::size_t>(size, 1));
    if (size > 0 && utf8proc_category(code_point) != UTF8PROC_CATEGORY_CC) {
      shown += bytes;
    } else {
      for (const char byte : bytes) {
        shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
      }
    }
    text.remove_prefix(bytes.size());
  }
  return shown;
}

std::string quote(std::string_view text) {
  constexpr int most_code_points = 60;
  std::string_view rest = text;
  for (int taken = 0; taken < most_code_points && !rest.empty(); ++taken) take_code_point(rest);
  text.remove_suffix(rest.size());
  return "'" + printable(text) + (rest.empty() ? "'" : "…'");
}

}  // namespace ladder::text
