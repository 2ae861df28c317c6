// Starting other programs, under limits, and leaving nothing of them behind. It guards against
// mistakes, not malice: a process has the user's own rights. Linux only.
#pragma once

#include <sys/types.h>

#include <array>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ladder::app {

/// A temporary folder, which is also every Process's TMPDIR. Only one may exist at a time.
///
/// While it does, a signal such as Ctrl-C makes `Process::exchange` throw. Its destructor ends any
/// process that is left, removes the folder, and only then lets the signal end the program.
class Workspace {
 public:
  Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  std::filesystem::path new_folder();

 private:
  std::filesystem::path root_;
  int folders_ = 0;
  std::vector<pid_t> inherited_children_;
  std::array<void (*)(int), 4> old_handlers_{};
};

/// A shell command, with all that it starts. Destroying it ends them all.
class Process {
 public:
  enum class Channels {
    standard,  ///< Input on stdin, and the output is all of stdout.
    side,      ///< Input on descriptor 3, and each output is a line on 4. Stdout is thrown away.
  };

  struct Limits {
    double seconds;
    std::size_t megabytes;
  };

  struct Result {
    enum class Stop { line, exit, time, memory, flood } stop = Stop::exit;
    int status = 0;  ///< As from wait(), after an exit.
    std::string output;
    std::string errors;  ///< The end of stderr.
    double seconds = 0;  ///< On a processor or asleep; not those spent waiting for a processor.
  };

  /// An empty `folder` is the current one.
  Process(const std::string& command, const std::filesystem::path& folder, Channels channels);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Writes `input`, and waits for the output. Call it again only after `Stop::line`.
  Result exchange(std::string_view input, Limits limits);

 private:
  /// Moves what bytes it can in each direction, and says how many.
  std::size_t transfer(std::string_view& input, Result& result, int wait_ms);
  [[nodiscard]] double own_seconds() const;

  Channels channels_;
  pid_t id_ = 0;
  bool has_exited_ = false;
  int input_ = -1;
  int output_ = -1;
  int errors_ = -1;
};

bool is_on_path(std::string_view program);

}  // namespace ladder::app
