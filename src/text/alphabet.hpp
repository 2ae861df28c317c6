#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <ladder/spelling.hpp>

namespace ladder::text {

/// Numbers letters from 0 as it meets them, so that a word in any script becomes a string with
/// one element a letter.
class Alphabet {
 public:
  Alphabet() = default;
  explicit Alphabet(Spelling spelling) : has_one_sigma_(spelling.version > 1) {}

  /// Appends the ids of `word`'s letters to `ids`.
  void encode(std::string_view word, std::u32string& ids);
  std::u32string encode(std::string_view word);
  [[nodiscard]] std::string decode(std::u32string_view ids) const;

  [[nodiscard]] std::size_t size() const { return letters_.size(); }
  [[nodiscard]] const std::string& operator[](char32_t id) const { return letters_[id]; }

 private:
  bool has_one_sigma_ = true;
  std::vector<std::string> letters_;
  std::unordered_map<std::string, char32_t> ids_;
};

}  // namespace ladder::text
