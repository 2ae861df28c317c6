#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <ladder/wordlist.hpp>

namespace ladder::wordlist {

/// Why an entry is not a word.
enum class SkipReason : std::uint8_t {
  none,
  punctuation,
  comment,
  title,
  irregular,  ///< A row or line that lacks the layout of the rest.
  unprintable,
  capitalized,
  too_long,
};

struct Filtered {
  SkipReason reason = SkipReason::none;
  std::string_view word{};  ///< Normalised. Valid until the filter is next applied.
};

/// Decides what counts as a word, the same way for every layout. Each thread needs its own.
class WordFilter {
 public:
  explicit WordFilter(const ReadOptions& options) : options_(&options) {}

  /// `entry` is valid UTF-8, trimmed and not empty.
  Filtered apply(std::string_view entry);

 private:
  const ReadOptions* options_;
  std::string word_;
};

/// Whether `text` is one word of letters and digits.
bool is_word(std::string_view text);

bool has_capital(std::string_view text);
bool has_small_letter(std::string_view text);

}  // namespace ladder::wordlist
