// Which ladder `solve` gives, under each cost.
#pragma once

#include <cstdint>

#include <ladder/solver.hpp>

#include "search/searcher.hpp"

namespace ladder::search {

/// Throws Error if `cost` has no meaning for these words and moves.
void require_meaning(Cost cost, const detail::GraphIndex& index);

/// The answer to `query`, which is the searcher's current one; empty if there is no ladder.
Ladder best_ladder(Searcher& searcher, const Query& query, Cost cost);

/// `ladder` is not empty, and its inner words are in `table`.
std::uint64_t cost_of(const Ladder& ladder, Cost cost, const lexicon::WordTable& table);

}  // namespace ladder::search
