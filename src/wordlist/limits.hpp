// The reader's own limits. Those on words are in base/limits.hpp.
#pragma once

#include <cstddef>

namespace ladder::wordlist {

/// A list as read, as inflated and as decoded.
inline constexpr std::size_t max_file_bytes = std::size_t{2} << 30;

/// Word lists shrink about fourfold under gzip. Beyond `free_inflation` bytes, one that swells
/// more than `max_inflation` times is refused before it can fill memory.
inline constexpr std::size_t max_inflation = 100;
inline constexpr std::size_t free_inflation = std::size_t{64} << 20;

inline constexpr std::size_t max_columns = 4096;
inline constexpr std::size_t max_json_depth = 64;
inline constexpr std::size_t max_json_values = 200'000'000;

/// Normalising a run of combining marks takes quadratic time. Unicode's stream-safe format
/// (UAX #15) allows this many, which is more than any language needs.
inline constexpr std::size_t max_marks_in_a_row = 30;

}  // namespace ladder::wordlist
