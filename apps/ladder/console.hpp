#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include <ladder/control.hpp>

#include "io/output.hpp"

namespace ladder::app {

using io::ClosedPipe;
using io::Output;
using io::write_file;

inline std::string with_dashes(std::string_view name, std::string_view value) {
  return "--" + std::string(name) + (value.empty() ? "" : " ") + std::string(value);
}

/// A command's surroundings: results go to stdout; notes and progress go to stderr.
class Console {
 public:
  Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

  /// Standard output. Using it wipes any progress line.
  Output& out();

  /// One line on stderr.
  void note(std::string_view message);
  void error(std::string_view message);

  /// The thread count asked for, and progress on a terminal once work has taken a while.
  [[nodiscard]] const Control& control() const { return control_; }
  /// The same, without progress if it would land among results on one terminal.
  [[nodiscard]] Control control_while_writing() const;
  void set_threads(unsigned threads) { control_.threads = threads; }

  /// Whether stdout is a terminal and NO_COLOR allows colour.
  [[nodiscard]] bool colour() const { return colour_; }

 private:
  void show(const Progress& progress);
  void wipe_progress();

  Output out_;
  Control control_;
  bool colour_;
  bool progress_shown_ = false;
  std::chrono::steady_clock::time_point next_progress_;
};

}  // namespace ladder::app
