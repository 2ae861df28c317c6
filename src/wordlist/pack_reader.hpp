#pragma once

#include <string>
#include <utility>
#include <vector>

#include "base/message.hpp"
#include "io/input.hpp"

namespace ladder::wordlist {

struct PackReading {
  std::vector<std::pair<std::string, std::string>> pairs;  ///< The two ends of each puzzle.
  /// One for each pair; empty where it has none. As written, so a spreadsheet's may be no ISO date.
  std::vector<std::string> dates;
  /// Empty if there is none. It is JSON's `title`, a table's `title` column or title row, a text
  /// pack's "# Title: " line, or a worksheet's first heading.
  std::string title;
  std::vector<Message> notes;
};

/// Reads a pack of puzzles as text, JSON, CSV or a worksheet; or pairs, as a table or as lines of
/// two words, each perhaps after a date. Throws Error rather than miss a pair.
PackReading read_pack(io::Input input);

}  // namespace ladder::wordlist
