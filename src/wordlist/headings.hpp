#pragma once

#include <cstdint>
#include <string_view>

namespace ladder::wordlist {

/// What a column's heading, or a JSON key, says that it holds. Of two that could serve, the
/// earlier wins.
enum class Heading : std::uint8_t {
  word,        ///< "word", "Wort"
  like_word,   ///< "lemma", "term"
  names_word,  ///< "English word"
  count,       ///< "frequency", "word_count"
  score,       ///< "score", "weight"
  rank,        ///< "rank", "level": the lower, the more familiar.
  unknown,
  other,  ///< "definition", "id", "length": neither words nor familiarity.
};

/// Whether it starts as a definition does, and a heading never: "a note", "to count".
bool is_prose(std::string_view cell);

Heading heading_of(std::string_view name);

inline bool is_word_heading(Heading heading) { return heading <= Heading::names_word; }

/// Whether it heads numbers that are no familiarity, as "dist" and "page" do.
bool names_a_measure(std::string_view name);

/// Whether a user who types `asked` means `name`. Case and accents' forms do not matter.
bool is_same_name(std::string_view asked, std::string_view name);

}  // namespace ladder::wordlist
