// Ladders, and the lack of one, as text for people.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <ladder/answer.hpp>

#include "console.hpp"
#include "report/wording.hpp"
#include "word_source.hpp"

namespace ladder::app {

/// One word a line, each beside what its step did, then the steps and the length.
void print_ladder(Console& console, const Ladder& ladder);

using report::counted;
using report::on_one_line;
using report::steps_and_length;

/// Why there is no ladder and what might help, as a sentence or two.
std::string explain(const Gap& gap, const WordSource& source);

}  // namespace ladder::app
