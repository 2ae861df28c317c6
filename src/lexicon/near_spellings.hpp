#pragma once

#include <string_view>
#include <vector>

#include "lexicon/word_table.hpp"

namespace ladder::lexicon {

/// Up to `limit` other words within two slips of normalised `word`. A slip changes, adds or drops
/// a character, or swaps two neighbours. Fewer slips come first, then words of the same length
/// (a ladder needs that), then familiar ones.
std::vector<WordId> near_spellings(const WordTable& table, std::string_view word,
                                   std::size_t limit);

}  // namespace ladder::lexicon
