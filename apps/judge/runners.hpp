// The two ways to run a solution: a function under its language's harness, or a whole program.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "judge/language.hpp"
#include "judge/process.hpp"
#include "judge/runner.hpp"
#include "judge/source.hpp"

namespace ladder::app {

/// As on LeetCode, one process answers case after case.
class FunctionRunner final : public judge::Runner {
 public:
  /// Writes and builds nothing yet. `name` stands for the source in what compilers say.
  FunctionRunner(Workspace& workspace, Language language, std::string source, EntryPoint entry,
                 std::string name);

  /// Builds and loads the solution, once. Gives the compiler's complaint, if it has one.
  const std::optional<std::string>& build();

  judge::Run run(const judge::Case& input, double seconds) override;
  void restart() override { process_.reset(); }

 private:
  std::optional<std::string> compile();
  Process::Result start();
  [[nodiscard]] std::string filled_in(std::string text) const;
  [[nodiscard]] std::string with_own_name(const std::string& text) const;

  std::filesystem::path folder_;
  Language language_;
  std::string source_;
  EntryPoint entry_;
  std::string name_;
  bool is_built_ = false;
  std::optional<std::string> complaint_;
  std::optional<Process> process_;
};

/// Runs a shell command once for each case, in the current folder.
class CommandRunner final : public judge::Runner {
 public:
  CommandRunner(const judge::Problem& problem, std::string command)
      : problem_(problem), command_(std::move(command)) {}

  /// Throws Error if the shell cannot start the command.
  judge::Run run(const judge::Case& input, double seconds) override;
  void restart() override {}

 private:
  judge::Problem problem_;
  std::string command_;
  bool has_run_ = false;
};

}  // namespace ladder::app
