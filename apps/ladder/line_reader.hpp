#pragma once

#include <optional>
#include <string>

#include "console.hpp"

namespace ladder::app {

/// Reads a player's lines. At a terminal, they can be edited and Up recalls earlier ones.
///
/// That is libedit's work. It is loaded only here, so that no other command waits for it and the
/// program runs without it, with the terminal's own editing.
class LineReader {
 public:
  /// `console` must outlive the reader.
  explicit LineReader(Console& console);

  /// Shows `prompt`, and gives the line without its end; nothing at the end of input.
  std::optional<std::string> read(const std::string& prompt);

 private:
  Console* console_;
  char* (*readline_)(const char* prompt) = nullptr;
  int (*add_history_)(const char* line) = nullptr;
};

}  // namespace ladder::app
