// What a setter is told when puzzles are missing.
#pragma once

#include <ladder/puzzle.hpp>

#include "service/word_source.hpp"

namespace ladder::service {

/// Says how many puzzles exist, for a pack with fewer than `asked`, and what might help.
Message shortfall(const Pack& pack, std::size_t asked);

/// Names a pair that cannot be set, and says why.
Message why_rejected(const Rejection& rejection, const WordSource& source, const Door& door);

}  // namespace ladder::service
