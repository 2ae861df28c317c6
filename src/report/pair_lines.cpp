#include "report/pair_lines.hpp"

#include <fmt/format.h>

#include "report/answers.hpp"
#include "report/wording.hpp"

namespace ladder::report {

void set_pair_text(std::string& line, const WordPair& pair, int steps, const Ladder* ladder) {
  line.assign(pair.from) += '\t';
  line.append(pair.to) += '\t';
  line += std::to_string(steps);
  if (ladder != nullptr) line += '\t' + join(*ladder, " ");
  line += '\n';
}

void set_pair_json(std::string& line, const WordPair& pair, int steps, const Ladder* ladder) {
  line = fmt::format(R"({{"from":{},"to":{},"found":{},"steps":{},"length":{})",
                     json_string(pair.from), json_string(pair.to), steps >= 0,
                     steps >= 0 ? std::to_string(steps) : "null", steps + 1);
  if (ladder != nullptr) line += R"(,"ladder":)" + json_strings(*ladder);
  line += "}\n";
}

std::string bad_line_json(std::size_t number, std::string_view message) {
  return fmt::format("{{\"line\":{},\"error\":{}}}\n", number, json_string(message));
}

}  // namespace ladder::report
