#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ladder {

/// A language's two-letter code (ISO 639-1), or none.
class Language {
 public:
  Language() = default;
  /// Reads "tr", "TR" and "tr-TR" alike, and "" as none. Throws Error for an unknown code.
  Language(std::string_view code);
  Language(const char* code) : Language(std::string_view(code)) {}
  Language(const std::string& code) : Language(std::string_view(code)) {}

  /// In lower case; empty for none.
  [[nodiscard]] std::string_view code() const { return {code_.data(), code_[0] == 0 ? 0U : 2U}; }
  bool operator==(const Language&) const = default;

 private:
  std::array<char, 2> code_{};
};

/// Which differences between two spellings matter. Composed and decomposed accents never do.
struct Spelling {
  bool fold_accents = false;  ///< Read "café" as "cafe".
  bool keep_case = false;     ///< Keep "Polish" apart from "polish".
  Language language{};        ///< Its rules for case and accents, where it has its own.
  /// 1 is for words stored under release 0.1, which kept ł, ø and đ, and told ς from σ.
  std::uint8_t version = 2;

  bool operator==(const Spelling&) const = default;
};

/// `word` as a list stores it: in Unicode form NFC and, unless `keep_case`, in lower case.
/// Throws Error if it is empty or not UTF-8.
std::string normalize(std::string_view word, Spelling spelling = {});

/// The letters of a UTF-8 `word` as a reader sees them (grapheme clusters), as views into it.
std::vector<std::string_view> letters_of(std::string_view word);

}  // namespace ladder
