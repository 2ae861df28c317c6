// Ladders, and the lack of one, as text for people.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <ladder/answer.hpp>

#include "console.hpp"
#include "word_source.hpp"

namespace ladder::app {

/// One word a line, each beside what its step did, then the steps and the length.
void print_ladder(Console& console, const Ladder& ladder);

/// "cold → cord → card".
std::string on_one_line(const Ladder& ladder);

/// "4 steps (length 5)".
std::string steps_and_length(std::size_t steps);

/// "1 word", "2 words".
std::string counted(std::size_t count, std::string_view noun);

/// Why there is no ladder and what might help, as a sentence or two.
std::string explain(const Gap& gap, const WordSource& source);

}  // namespace ladder::app
