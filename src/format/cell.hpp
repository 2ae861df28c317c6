#pragma once

#include <string>
#include <string_view>

#include "io/cell_guard.hpp"

namespace ladder::format {

/// A user's text as one cell of a CSV or TSV file. Text that a spreadsheet would run as a formula
/// gets a leading apostrophe; text with a separator or quotation mark is quoted.
inline std::string cell(std::string_view text) {
  std::string guarded(io::looks_like_a_formula(text) ? "'" : "");
  guarded += text;
  if (guarded.find_first_of(",;\t\r\n\"") == std::string::npos) return guarded;
  std::string quoted = "\"";
  for (const char byte : guarded) quoted.append(byte == '"' ? 2 : 1, byte);
  return quoted + '"';
}

}  // namespace ladder::format
