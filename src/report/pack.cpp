#include "report/pack.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "puzzle/fingerprint.hpp"
#include "report/cell.hpp"
#include "report/wording.hpp"
#include "text/unicode.hpp"

namespace ladder::report {
namespace {

/// Whether a spreadsheet might read `text` as a number, date, truth value, error or formula.
bool looks_like_a_value(std::string_view text) {
  const std::string lower = normalize(text);
  const bool has_full_width_sign = text.find("\xEF\xBC") != std::string_view::npos;
  return text.find_first_of("0123456789") != std::string_view::npos || has_full_width_sign ||
         text.find_first_of("'#") == 0 || lower == "true" || lower == "false";
}

/// A cell that stays text. Taking off one leading apostrophe always gives `text` back.
std::string text_cell(const std::string& text) {
  return cell(looks_like_a_value(text) ? "'" + text : text);
}

/// Spreadsheets keep 15 digits of a number.
std::string number_cell(const std::string& digits) {
  return digits.size() > 15 ? text_cell(digits) : digits;
}

std::string ladder_cell(const Ladder& ladder) {
  const bool has_phrase = std::any_of(ladder.begin(), ladder.end(), [](const std::string& word) {
    return word.find(' ') != std::string::npos;
  });
  return text_cell(join(ladder, has_phrase ? " / " : " "));
}

}  // namespace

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

std::string ladder_count(std::string_view count) {
  return fmt::format("{} shortest ladder{}", count, count == "1" ? "" : "s");
}

std::string rule_text(Moves moves) {
  std::vector<std::string> rules;
  if (moves.change) rules.emplace_back("change one letter");
  if (moves.add_drop) rules.emplace_back("add or drop one letter");
  if (moves.anagram) rules.emplace_back("rearrange the letters");
  return join(rules, ", or ");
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

void write_pack_csv(const Pack& pack, const Sink& sink) {
  // Without a byte-order mark, Excel reads UTF-8 as the system's old code page.
  const bool is_ascii = std::all_of(pack.puzzles.begin(), pack.puzzles.end(), [](const Puzzle& p) {
    return std::all_of(p.ladder.begin(), p.ladder.end(), text::is_ascii);
  });
  if (!is_ascii) sink("\xEF\xBB\xBF");
  sink(
      "number,from,to,steps,count,ladder,difficulty,grade,date,format,generator,list,seed,"
      "options\r\n");
  const std::string record =
      fmt::format("{},{},{},{},{}", pack_format, puzzle_generator, text_cell(pack.list),
                  number_cell(std::to_string(pack.request.seed)), text_cell(options_text(pack)));
  std::size_t number = 0;
  for (const Puzzle& puzzle : pack.puzzles) {
    sink(fmt::format("{},{},{},{},{},{},{},{},{},{}\r\n", ++number, text_cell(puzzle.from),
                     text_cell(puzzle.to), puzzle.steps, number_cell(puzzle.count),
                     ladder_cell(puzzle.ladder), puzzle.difficulty, to_string(puzzle.grade),
                     puzzle.date.value_or(""), record));
  }
}

}  // namespace ladder::report
