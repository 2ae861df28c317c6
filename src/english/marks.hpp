// What tool/prepare.cpp writes for english.cpp alone.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace ladder::english {

inline constexpr std::uint8_t inflected_mark = 1;
inline constexpr std::uint8_t good_end_mark = 2;

/// The marks of each word of `clean_columns`.
extern const std::span<const std::uint8_t> clean_marks;

/// The related pairs' words, in order, each followed by a space.
extern const std::string_view related_words;

}  // namespace ladder::english
