#pragma once

#include <vector>

#include <ladder/puzzle.hpp>

#include "graph/graph_index.hpp"

namespace ladder::puzzle {

/// Chooses puzzles from the pool. `request` is resolved, and has its steps.
std::vector<Puzzle> set_puzzles(const detail::GraphIndex& index, const PuzzleRequest& request,
                                const Control& control);

}  // namespace ladder::puzzle
