// Choosing puzzles, for `puzzle` and for the game in the terminal.
#pragma once

#include <ladder/puzzle.hpp>

#include "service/context.hpp"

namespace ladder::service {

struct PuzzleChoice {
  std::optional<std::uint64_t> letters;
  std::optional<std::uint64_t> steps;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> daily;
  bool unique = false;
  std::optional<std::string> difficulty;
  std::optional<std::string> from;
  std::optional<std::string> to;
  std::optional<std::uint64_t> level;
  std::optional<std::uint64_t> familiar;

  void declare(Table& table);

  /// Without a seed, a daily request gets 0 and any other a new one. "today" is the local date.
  [[nodiscard]] PuzzleRequest request_for(const WordSource& source) const;
};

/// Says how many puzzles exist, for a pack that has fewer than were asked for, and what might help.
Message shortfall(const Pack& pack);

}  // namespace ladder::service
