#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ladder::wordlist {

/// Short meanings of English words. None holds its word, a form of it or a person's name.
class Meanings {
 public:
  /// `packed` is english::packed_meanings(), or the same already inflated: lines of a word, a tab
  /// and its meaning, in byte order. Throws Error on damaged data.
  explicit Meanings(std::string_view packed);

  /// `word` is normalised. A binary search.
  [[nodiscard]] std::optional<std::string> find(std::string_view word) const;

 private:
  std::string lines_;  ///< Each ends with a newline.
};

}  // namespace ladder::wordlist
