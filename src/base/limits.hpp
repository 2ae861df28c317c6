#pragma once

#include <cstddef>

namespace ladder {

inline constexpr std::size_t max_words = 100'000'000;
inline constexpr std::size_t max_word_letters = 65'535;
inline constexpr std::size_t max_word_bytes = (std::size_t{1} << 20) - 1;
/// All the words of a list together; offsets into them fit 32 bits.
inline constexpr std::size_t max_text_bytes = 0xFFFF'FFFF;

}  // namespace ladder
