#pragma once

#include <string_view>

#include <ladder/moves.hpp>
#include <ladder/spelling.hpp>

namespace ladder::graph {

/// The definition of an edge, for normalised words. The indexes only find such pairs faster.
bool one_move_apart(std::string_view a, std::string_view b, Moves moves, Spelling spelling);

}  // namespace ladder::graph
