// Verdicts as text for people.
#pragma once

#include <string>

#include <ladder/game.hpp>

#include "word_source.hpp"

namespace ladder::app {

/// Why the word at fault cannot stand there, as a sentence. Empty for a valid ladder.
std::string explain(const Verdict& verdict, const WordSource& source);

/// "5 steps: 1 over par 4".
std::string against_par(std::size_t steps, std::size_t par);

}  // namespace ladder::app
