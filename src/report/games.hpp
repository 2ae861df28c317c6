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

/// The `from` and `to` of each puzzle in a JSON pack. Throws Error, saying what it is not.
std::vector<std::pair<std::string, std::string>> pairs_in_json(std::string_view text);

}  // namespace ladder::report
