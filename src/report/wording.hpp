// Phrases that several reports share.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include <ladder/answer.hpp>

namespace ladder::report {

/// "1,234,567".
std::string with_commas(std::uint64_t number);

/// "1 word", "2,000 words".
std::string counted(std::uint64_t count, std::string_view noun);

/// "4 steps (length 5)".
std::string steps_and_length(std::size_t steps);

std::string join(std::span<const std::string> words, std::string_view separator);

/// "cold → cord → card".
inline std::string on_one_line(const Ladder& ladder) { return join(ladder, " → "); }

}  // namespace ladder::report
