// Puzzles whose ends are given, not drawn: a setter's own pairs, and the built-in related ones.
#pragma once

#include <span>
#include <vector>

#include <ladder/puzzle.hpp>

#include "puzzle/grader.hpp"

namespace ladder::puzzle {

/// Adds each of `pairs`, which are normalised, to the pack's `puzzles` or to its `rejected`.
void set_own_pairs(const detail::GraphIndex& index, std::span<const OwnPair> pairs, Grader& grader,
                   const Control& control, Pack& pack);

/// The related pairs that fit a resolved request and have an everyday ladder, in its seed's order.
/// For dailies that order is of whole weeks, each of which grows harder from Monday to Sunday.
std::vector<Pair> related_order(const detail::GraphIndex& index, const PuzzleRequest& request,
                                Grader& grader, const Control& control);

}  // namespace ladder::puzzle
