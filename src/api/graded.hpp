#pragma once

#include <cstdint>
#include <span>
#include <string>

#include <ladder/lexicon.hpp>

namespace ladder::detail {

/// Lexicon::graded, with `ranks` to order the words within each level. If it is empty, they tie.
Lexicon graded_lexicon(std::span<const std::string> words, std::span<const int> levels,
                       std::span<const std::uint32_t> ranks, Spelling spelling);

}  // namespace ladder::detail
