#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "format/cell.hpp"
#include "format/pack.hpp"
#include "format/word_cells.hpp"
#include "text/unicode.hpp"

namespace ladder::format {
namespace {

/// Spreadsheets keep 15 digits of a number.
std::string number_cell(const std::string& digits) {
  return digits.size() > 15 ? text_cell(digits) : digits;
}

/// Columns that a pack has only if it needs them, after the others.
class OptionalColumns {
 public:
  explicit OptionalColumns(const Pack& pack) : title_(pack.title) {
    for (const Puzzle& puzzle : pack.puzzles) {
      has_everyday_ |= puzzle.everyday != puzzle.ladder;
      has_clues_ |= !puzzle.clues.empty();
    }
  }

  [[nodiscard]] std::string heading() const {
    return fmt::format("{}{}{}", has_everyday_ ? ",everyday_steps,everyday" : "",
                       has_clues_ ? ",clues" : "", title_ ? ",title" : "");
  }

  [[nodiscard]] std::string cells(const Puzzle& puzzle) const {
    std::string row;
    if (has_everyday_) {
      row += puzzle.everyday.empty()
                 ? ",,"
                 : fmt::format(",{},{}", puzzle.everyday.size() - 1, ladder_cell(puzzle.everyday));
    }
    if (has_clues_) {
      std::vector<std::string> clues;
      clues.reserve(puzzle.clues.size());
      for (const auto& clue : puzzle.clues) clues.push_back(clue.value_or(""));
      row += ',' + cell(fmt::format("{}", fmt::join(clues, " | ")));
    }
    return title_ ? row + ',' + text_cell(*title_) : row;
  }

 private:
  std::optional<std::string> title_;
  bool has_everyday_ = false;
  bool has_clues_ = false;
};

bool is_all_ascii(const Puzzle& puzzle) {
  return std::ranges::all_of(puzzle.ladder, text::is_ascii) &&
         std::ranges::all_of(puzzle.everyday, text::is_ascii) &&
         std::ranges::all_of(puzzle.clues,
                             [](const auto& clue) { return !clue || text::is_ascii(*clue); });
}

}  // namespace

void write_pack_csv(const Pack& pack, const Sink& sink) {
  // Without a byte-order mark, Excel reads UTF-8 as the system's old code page.
  if (!std::ranges::all_of(pack.puzzles, is_all_ascii) ||
      !text::is_ascii(pack.title.value_or(""))) {
    sink("\xEF\xBB\xBF");
  }
  const OptionalColumns optional(pack);
  sink(
      "number,from,to,steps,count,ladder,difficulty,grade,date,format,generator,list,seed,options" +
      optional.heading() + "\r\n");
  const std::string record =
      fmt::format("{},{},{},{},{}", pack_format, puzzle_generator, text_cell(pack.list),
                  number_cell(std::to_string(pack.request.seed)), text_cell(options_text(pack)));
  std::size_t number = 0;
  for (const Puzzle& puzzle : pack.puzzles) {
    sink(fmt::format("{},{},{},{},{},{},{},{},{},{}{}\r\n", ++number, text_cell(puzzle.from),
                     text_cell(puzzle.to), puzzle.steps, number_cell(puzzle.count),
                     ladder_cell(puzzle.ladder), puzzle.difficulty, to_string(puzzle.grade),
                     puzzle.date.value_or(""), record, optional.cells(puzzle)));
  }
}

}  // namespace ladder::format
