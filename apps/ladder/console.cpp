#include "console.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "text/unicode.hpp"

namespace ladder::app {
namespace {

using namespace std::chrono_literals;

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool is_terminal(int descriptor) { return isatty(descriptor) != 0 && variable("TERM") != "dumb"; }

void to_stderr(const std::string& text) { std::fputs(text.c_str(), stderr); }

}  // namespace

std::string option_style(std::string_view name, std::string_view value) {
  return fmt::format("--{}{}{}", name, value.empty() ? "" : " ", value);
}

Console::Console()
    : out_(STDOUT_FILENO, "standard output"),
      is_out_a_terminal_(isatty(STDOUT_FILENO) != 0),
      next_progress_(std::chrono::steady_clock::now() + 500ms) {}

Console::~Console() { wipe_progress(); }

io::Output& Console::out() {
  if (is_out_a_terminal_) wipe_progress();
  return out_;
}

void Console::note(const Message& message) {
  wipe_progress();
  to_stderr("note: " + text::printable(message.english(option_style)) + '\n');
}

void Console::error(std::string_view message) {
  wipe_progress();
  to_stderr("error: " + text::printable(message) + '\n');
}

service::Door Console::door(unsigned threads) {
  Control control{.threads = threads};
  if (is_terminal(STDERR_FILENO)) {
    control.on_progress = [this](const Progress& progress) { show(progress); };
  }
  const auto show_note = [this](const Message& message) { note(message); };
  return {.style = option_style,
          .control = control,
          .open_file = [control](const std::string& path) { return io::read_file(path, control); },
          .on_note = show_note,
          .on_warning = show_note,
          .has_colour = is_terminal(STDOUT_FILENO) && variable("NO_COLOR").empty()};
}

void Console::show(const Progress& progress) {
  const auto now = std::chrono::steady_clock::now();
  if (now < next_progress_) return;
  next_progress_ = now + 100ms;
  progress_shown_ = true;
  const std::string share =
      progress.total == 0 ? "" : fmt::format(" {}%", 100 * progress.done / progress.total);
  to_stderr(fmt::format("\r\x1b[K{}…{}", progress.task, share));
}

void Console::wipe_progress() {
  if (std::exchange(progress_shown_, false)) to_stderr("\r\x1b[K");
}

}  // namespace ladder::app
