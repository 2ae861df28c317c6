#pragma once

#include <vector>

#include <ladder/puzzle.hpp>

#include "graph/graph_index.hpp"

namespace ladder::puzzle {

/// Chooses puzzles from the pool. `request` is settled, and has its steps.
std::vector<Puzzle> set_puzzles(const detail::GraphIndex& atlas, const PuzzleRequest& request,
                                const Control& control);

}  // namespace ladder::puzzle
