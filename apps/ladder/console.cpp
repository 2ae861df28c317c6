#include "console.hpp"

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

Console::Console()
    : out_(STDOUT_FILENO, "standard output"),
      colour_(is_terminal(STDOUT_FILENO) && variable("NO_COLOR").empty()),
      next_progress_(std::chrono::steady_clock::now() + 500ms) {
  if (is_terminal(STDERR_FILENO)) {
    control_.on_progress = [this](const Progress& progress) { show(progress); };
  }
}

Console::~Console() { wipe_progress(); }

Output& Console::out() {
  wipe_progress();
  return out_;
}

void Console::note(std::string_view message) {
  wipe_progress();
  to_stderr("note: " + text::printable(message) + '\n');
}

void Console::error(std::string_view message) {
  wipe_progress();
  to_stderr("error: " + text::printable(message) + '\n');
}

Control Console::control_while_writing() const {
  return isatty(STDOUT_FILENO) != 0 ? Control{.threads = control_.threads} : control_;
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
