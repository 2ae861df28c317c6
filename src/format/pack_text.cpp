#include <fmt/format.h>

#include "format/pack.hpp"
#include "format/phrases.hpp"
#include "puzzle/fingerprint.hpp"

namespace ladder::format {

std::string provenance(const Pack& pack) {
  return fmt::format("format {}, generator {}, list {}", pack_format, puzzle_generator, pack.list);
}

std::string excluded_fingerprint(const PuzzleRequest& request) {
  puzzle::Fingerprint fingerprint;
  for (const auto& [a, b] : request.exclude) {
    fingerprint.add(a);
    fingerprint.add(b);
  }
  return fingerprint.hex();
}

std::string options_text(const Pack& pack) {
  const PuzzleRequest& request = pack.request;
  std::string text = fmt::format("--number {}", request.number);
  const auto add = [&](std::string_view name, const auto& value) {
    if (value) text += fmt::format(" --{} {}", name, *value);
  };
  add("letters", request.letters);
  add("steps", request.steps);
  add("from", request.from);
  add("to", request.to);
  add("level", request.level);
  add("familiar", request.familiar);
  add("daily", request.daily);
  if (request.unique) text += " --unique";
  if (request.grade) text += fmt::format(" --difficulty {}", to_string(*request.grade));
  if (pack.moves != Moves{}) text += " --moves " + to_string(pack.moves);
  if (!request.exclude.empty()) {
    text += fmt::format(" (excluding {}, {})", counted(request.exclude.size(), "pair"),
                        excluded_fingerprint(request));
  }
  return text;
}

void write_pack_text(const Pack& pack, const Sink& sink) {
  sink(fmt::format("# Word ladders: {}\n# --seed {} {}\n", provenance(pack), pack.request.seed,
                   options_text(pack)));
  std::size_t number = 0;
  for (const Puzzle& puzzle : pack.puzzles) {
    const std::string label = puzzle.date ? *puzzle.date + ":" : fmt::format("{}.", ++number);
    sink(fmt::format("\n{} {} → {} (par {}; {}; difficulty {}, {})\n{:{}} {}\n", label, puzzle.from,
                     puzzle.to, counted(puzzle.steps, "step"), ladder_count(puzzle.count),
                     puzzle.difficulty, to_string(puzzle.grade), "", label.size(),
                     on_one_line(puzzle.ladder)));
  }
}

}  // namespace ladder::format
