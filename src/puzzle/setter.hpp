// Draws pairs from the whole list, or from a setter's own ends.
#pragma once

#include <vector>

#include <ladder/puzzle.hpp>

#include "puzzle/grader.hpp"

namespace ladder::puzzle {

/// The pairs of a resolved request that fixes one end at most. If it has no steps, and some give a
/// puzzle, they are filled in.
std::vector<Pair> draw_pairs(const detail::GraphIndex& index, PuzzleRequest& request,
                             Grader& grader, const Control& control);

}  // namespace ladder::puzzle
