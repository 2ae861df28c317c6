// Works out a pair's ladder, count and difficulty. docs/puzzles.md gives the score.
#pragma once

#include <ladder/puzzle.hpp>

#include "search/searcher.hpp"

namespace ladder::puzzle {

/// Whether a puzzle could earn `grade`, judged without a search.
bool might_earn(Grade grade, std::string_view from, std::string_view to, std::size_t steps);

/// `from` and `to` are different listed words that a ladder joins.
Puzzle describe(search::Searcher& searcher, std::string_view from, std::string_view to);

}  // namespace ladder::puzzle
