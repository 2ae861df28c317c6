#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ladder {

/// Which differences between two spellings matter. Composed and decomposed accents never do.
struct Spelling {
  bool fold_accents = false;  ///< Read "café" as "cafe".
  bool keep_case = false;     ///< Keep "Polish" apart from "polish".

  bool operator==(const Spelling&) const = default;
};

/// `word` as a list stores it: in Unicode form NFC and, unless `keep_case`, in lower case.
/// Throws Error if it is empty or not UTF-8.
std::string normalize(std::string_view word, Spelling spelling = {});

/// The letters of a UTF-8 `word` as a reader sees them (grapheme clusters), as views into it.
std::vector<std::string_view> letters_of(std::string_view word);

}  // namespace ladder
