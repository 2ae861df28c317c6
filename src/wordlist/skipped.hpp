#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "wordlist/sieve.hpp"

namespace ladder::wordlist {

/// A tally of the entries left out, with the first few of each kind.
class Skipped {
 public:
  void add(Flaw flaw, std::string_view entry);
  /// `later` tallies a later part of the same file.
  void add(const Skipped& later);

  [[nodiscard]] std::size_t count(Flaw flaw) const { return kinds_[index(flaw)].count; }

  /// One line, such as "skipped 1 comment ('# mine')". Empty if nothing was skipped.
  [[nodiscard]] std::string describe() const;

 private:
  struct Kind {
    std::size_t count = 0;
    std::vector<std::string> examples;
  };

  static constexpr std::size_t index(Flaw flaw) { return static_cast<std::size_t>(flaw); }

  std::array<Kind, static_cast<std::size_t>(Flaw::too_long) + 1> kinds_{};
};

}  // namespace ladder::wordlist
