#pragma once

#include <fmt/format.h>

#include <exception>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

namespace ladder::io {

/// The reader of our output has gone, as after `| head`. The program ends quietly.
struct ClosedPipe : std::exception {};

/// Buffered writing that never fails silently: it throws Error, or ClosedPipe.
class Output {
 public:
  /// `name` is for messages. The descriptor stays the caller's.
  Output(int descriptor, std::string name);

  void write(std::string_view text);
  void flush();

  /// For the reports that stream.
  auto sink() {
    return [this](std::string_view text) { write(text); };
  }

  template <class... Args>
  void line(fmt::format_string<Args...> format, Args&&... args) {
    write(fmt::format(format, std::forward<Args>(args)...));
    write("\n");
  }

 private:
  int descriptor_;
  std::string name_;
  std::string pending_;
};

/// Has `produce` write the file at `path`, which appears whole or not at all: after an error or
/// Ctrl-C, what was there before is untouched. "-" is standard output.
void write_file(const std::string& path, const std::function<void(Output&)>& produce);

}  // namespace ladder::io
