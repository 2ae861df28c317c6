// The options that choose puzzles, for `puzzle`, `play` and the server alike.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <ladder/puzzle.hpp>

#include "word_source.hpp"

namespace ladder::app {

/// `own`, after the options that every chooser of puzzles takes.
std::vector<Option> with_puzzle_options(std::vector<Option> own);

/// `dashes` stands before each option's name. Without a seed, a daily request gets 0 and any other
/// a fresh one. The date "today" is the local one.
PuzzleRequest puzzle_request(const Arguments& arguments, const WordSource& source,
                             std::string_view dashes = "--");

/// Says how many puzzles exist, for a pack that has fewer than were asked for, and what might help.
std::string shortfall(const Pack& pack);

}  // namespace ladder::app
