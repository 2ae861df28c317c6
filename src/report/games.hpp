// Verdicts, hints and packs of puzzles as JSON, for the command line and the server alike.
#pragma once

#include <string>

#include <ladder/game.hpp>
#include <ladder/puzzle.hpp>

#include "report/answers.hpp"

namespace ladder::report {

std::string verdict_json(const Verdict& verdict);
std::string hint_json(const Hint& hint);
void write_pack_json(const Pack& pack, const Sink& sink);

}  // namespace ladder::report
