// The reader's own limits. Those on words are in base/limits.hpp.
#pragma once

#include <cstddef>

namespace ladder::wordlist {

inline constexpr std::size_t max_json_depth = 64;
inline constexpr std::size_t max_json_values = 200'000'000;

/// Normalising a run of combining marks takes quadratic time. Unicode's stream-safe format
/// (UAX #15) allows this many, which is more than any language needs.
inline constexpr std::size_t max_marks_in_a_row = 30;

}  // namespace ladder::wordlist
