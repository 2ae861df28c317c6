#include <utf8proc.h>

#include <algorithm>

#include <ladder/spelling.hpp>

#include "base/fail.hpp"
#include "text/unicode.hpp"

namespace ladder {
namespace {

using CodePoints = std::vector<utf8proc_int32_t>;

/// The canonical decomposition (NFD) of valid UTF-8.
CodePoints decompose(std::string_view word) {
  CodePoints points(word.size() + 1);
  for (;;) {
    const auto needed = static_cast<std::size_t>(
        utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(word.data()),
                           static_cast<utf8proc_ssize_t>(word.size()), points.data(),
                           static_cast<utf8proc_ssize_t>(points.size()), UTF8PROC_DECOMPOSE));
    const bool fitted = needed <= points.size();
    points.resize(needed);
    if (fitted) return points;
  }
}

std::string compose(CodePoints points) {
  points.resize(static_cast<std::size_t>(utf8proc_normalize_utf32(
      points.data(), static_cast<utf8proc_ssize_t>(points.size()),
      static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE))));
  std::string word;
  for (const auto point : points) text::append_code_point(word, static_cast<char32_t>(point));
  return word;
}

/// The accents of Latin, Greek and Cyrillic. Other scripts' marks are vowels or whole sounds.
bool is_accent(utf8proc_int32_t point) { return point >= 0x300 && point <= 0x36F; }

/// Maps letter for letter, so that a word keeps its length: ß stays ß, and İ becomes i.
void lower(CodePoints& points) {
  constexpr utf8proc_int32_t capital_sigma = 0x3A3;
  constexpr utf8proc_int32_t final_sigma = 0x3C2;
  constexpr utf8proc_int32_t dot_above = 0x307;
  CodePoints lowered;
  lowered.reserve(points.size());
  for (std::size_t at = 0; at < points.size(); ++at) {
    if (at > 0 && points[at] == dot_above && points[at - 1] == 'I') continue;
    const bool ends_word = at > 0 && at + 1 == points.size();
    lowered.push_back(points[at] == capital_sigma && ends_word ? final_sigma
                                                               : utf8proc_tolower(points[at]));
  }
  points = std::move(lowered);
}

}  // namespace

std::string normalize(std::string_view word, Spelling spelling) {
  if (word.empty())
    fail(Error::Kind::usage, {"empty_word", "a word is empty; give at least one letter"});
  if (text::is_ascii(word)) {
    std::string plain(word);
    if (spelling.keep_case) return plain;
    for (char& byte : plain) {
      if (byte >= 'A' && byte <= 'Z') byte = static_cast<char>(byte - 'A' + 'a');
    }
    return plain;
  }
  if (!text::is_utf8(word)) {
    fail(Error::Kind::input,
         {"word_not_utf8", "{word} is not valid UTF-8; give words in UTF-8", text::quote(word)});
  }
  CodePoints points = decompose(word);
  // A word of nothing but accents keeps them, so that no word folds to nothing.
  if (spelling.fold_accents && !std::all_of(points.begin(), points.end(), is_accent)) {
    std::erase_if(points, is_accent);
  }
  if (!spelling.keep_case) lower(points);
  return compose(std::move(points));
}

std::vector<std::string_view> letters_of(std::string_view word) {
  std::vector<std::string_view> letters;
  letters.reserve(word.size());
  while (!word.empty()) letters.push_back(text::take_letter(word));
  return letters;
}

}  // namespace ladder
