#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "io/output.hpp"
#include "service/door.hpp"

namespace ladder::app {

/// `--any-end`, or `--moves change`.
std::string option_style(std::string_view name, std::string_view value);

/// A command's surroundings: results go to stdout; notes and progress go to stderr.
class Console {
 public:
  Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

  /// Standard output. On a terminal, using it wipes any progress line.
  io::Output& out();

  /// One line on stderr.
  void note(const Message& message);
  void error(std::string_view message);

  /// The service's view of this console: it reads files, shows notes, and on a terminal shows
  /// progress once work has taken a while. `threads` is 0 for every core.
  [[nodiscard]] service::Door door(unsigned threads);

 private:
  void show(const Progress& progress);
  void wipe_progress();

  io::Output out_;
  bool is_out_a_terminal_;
  bool progress_shown_ = false;
  std::chrono::steady_clock::time_point next_progress_;
};

}  // namespace ladder::app
