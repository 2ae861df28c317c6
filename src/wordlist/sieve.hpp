#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <ladder/wordlist.hpp>

namespace ladder::wordlist {

/// Why an entry is not a word.
enum class Flaw : std::uint8_t {
  none,
  punctuation,
  comment,
  title,
  misfit,  ///< A row or line that lacks the layout of the rest.
  unprintable,
  capitalized,
  too_long,
};

struct Sifted {
  Flaw flaw = Flaw::none;
  std::string_view word{};  ///< Normalised. Valid until the next entry is sifted.
};

/// Decides what counts as a word, the same way for every layout. One a thread.
class Sieve {
 public:
  explicit Sieve(const ReadOptions& options) : options_(&options) {}

  /// `entry` is valid UTF-8, trimmed and not empty.
  Sifted sift(std::string_view entry);

 private:
  const ReadOptions* options_;
  std::string word_;
};

/// Whether `text` is one word of letters and digits.
bool is_word(std::string_view text);

bool has_capital(std::string_view text);
bool has_small_letter(std::string_view text);

}  // namespace ladder::wordlist
