#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "wordlist/word_filter.hpp"

namespace ladder::wordlist {

/// A tally of the entries left out, with the first few of each kind.
class Skipped {
 public:
  void add(SkipReason reason, std::string_view entry);
  /// `later` tallies a later part of the same file.
  void add(const Skipped& later);

  [[nodiscard]] std::size_t count(SkipReason reason) const { return kinds_[index(reason)].count; }

  /// One line, such as "skipped 1 comment ('# mine')". Nothing if none was skipped.
  [[nodiscard]] std::optional<Message> describe() const;
  /// Adds that line to `notes`.
  void report(std::string_view file, std::vector<Message>& notes) const;

 private:
  struct Kind {
    std::size_t count = 0;
    std::vector<std::string> examples;
  };

  static constexpr std::size_t index(SkipReason reason) { return static_cast<std::size_t>(reason); }

  std::array<Kind, static_cast<std::size_t>(SkipReason::too_long) + 1> kinds_{};
};

}  // namespace ladder::wordlist
