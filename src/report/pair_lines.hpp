// The lines that a batch writes, each with its line end. `steps` is -1 if there is no ladder, and
// `ladder` is null unless ladders were asked for. `line` is overwritten, so its memory is reused.
#pragma once

#include <string>
#include <string_view>

#include <ladder/batch.hpp>

namespace ladder::report {

void set_pair_text(std::string& line, const WordPair& pair, int steps, const Ladder* ladder);
void set_pair_json(std::string& line, const WordPair& pair, int steps, const Ladder* ladder);

std::string bad_line_json(std::size_t number, std::string_view message);

}  // namespace ladder::report
