// What counts as a word, and the tally of what does not.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/wordlist.hpp>

#include "base/message.hpp"

namespace ladder::wordlist {

/// Why an entry is left out, in the order of the note.
enum class SkipReason : std::uint8_t {
  comment,
  title,
  marked,     ///< A Hunspell stem that is no word alone.
  irregular,  ///< A row or line that lacks the layout of the rest.
  wordless,   ///< A row whose cell for the word is empty.
  unprintable,
  capitalized,
  punctuation,
};

/// A tally of the entries left out, with the first few of each kind.
class Skipped {
 public:
  void add(SkipReason reason, std::string_view entry);
  /// `later` tallies a later part of the same file.
  void add(const Skipped& later);

  [[nodiscard]] std::size_t count(SkipReason reason) const {
    return kinds_[static_cast<std::size_t>(reason)].count;
  }
  /// One line, such as "skipped 1 comment ('# mine')". Nothing if none was skipped.
  [[nodiscard]] std::optional<Message> describe() const;
  /// Adds that line to `notes`.
  void report(std::string_view file, std::vector<Message>& notes) const;

  bool merges_turkish_i = false;  ///< A word was kept that `has_turkish_i`, with no language.

 private:
  struct Kind {
    std::size_t count = 0;
    std::vector<std::string> examples;
  };

  std::array<Kind, static_cast<std::size_t>(SkipReason::punctuation) + 1> kinds_{};
};

/// Decides what counts as a word, the same way for every layout. Each thread needs its own.
class WordFilter {
 public:
  WordFilter(const ReadOptions& options, Skipped& skipped)
      : options_(&options), skipped_(&skipped) {}

  /// The normalised word, valid until the next call; or empty, having tallied the entry.
  /// `entry` is valid UTF-8, trimmed and not empty. Check the word with `is_too_long`.
  std::string_view apply(std::string_view entry);

 private:
  const ReadOptions* options_;
  Skipped* skipped_;
  std::string word_;
};

bool is_too_long(std::string_view word);
/// Whether `text` is one word of letters and digits.
bool is_word(std::string_view text);
bool has_capital(std::string_view text);
bool has_small_letter(std::string_view text);

/// Whether `text` has İ or ı, which only a language's rules read rightly.
bool has_turkish_i(std::string_view text);
Message turkish_i_note(std::string_view list);

}  // namespace ladder::wordlist
