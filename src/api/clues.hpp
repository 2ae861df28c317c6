#pragma once

#include <ladder/puzzle.hpp>

#include "wordlist/meanings.hpp"

namespace ladder {

/// As the public `add_clues`, from meanings that the caller has loaded.
void add_clues(Pack& pack, const wordlist::Meanings& meanings);

}  // namespace ladder
