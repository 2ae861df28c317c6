#pragma once

#include <string>
#include <utility>
#include <vector>

#include "base/message.hpp"
#include "io/input.hpp"

namespace ladder::wordlist {

struct PackReading {
  std::vector<std::pair<std::string, std::string>> pairs;  ///< The two ends of each puzzle.
  std::vector<Message> notes;
};

/// Reads a pack of puzzles as text, JSON, CSV or a worksheet. Throws Error rather than miss a pair.
PackReading read_pack(io::Input input);

}  // namespace ladder::wordlist
