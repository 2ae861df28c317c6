// A language is one file in apps/judge/harness: the program that calls a solution, with lines of
// "judge-KEY: VALUE" in its opening comment. docs/judge.md lists the keys.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "page/embedded.hpp"

namespace ladder::app {

/// The harnesses, and examples/solutions.
std::span<const page::EmbeddedFile> judge_files();

class Language {
 public:
  /// By the extension of `path`. Throws Error if no harness has it.
  static Language of_file(const std::string& path);

  /// Throws Error, naming the program that is missing and how to get it.
  void require_tools() const;

  /// The first value of `key`, or nothing.
  [[nodiscard]] std::string setting(std::string_view key) const;

  [[nodiscard]] std::string harness_name() const;
  [[nodiscard]] std::string solution_name() const;
  /// The two files to write for `source`. The solution's lines keep their numbers.
  [[nodiscard]] std::string harness_for(const std::string& source) const;
  [[nodiscard]] std::string adapted(const std::string& source) const;

  /// Our own right solution, against which speed is judged.
  [[nodiscard]] std::string_view reference(int problem) const;

 private:
  explicit Language(page::EmbeddedFile harness) : harness_(harness) {}

  [[nodiscard]] std::vector<std::string> settings(std::string_view key) const;
  /// The values of `key` whose conditions `source` meets, each followed by `separator`.
  [[nodiscard]] std::string additions(std::string_view key, const std::string& source,
                                      std::string_view separator) const;

  page::EmbeddedFile harness_;
};

}  // namespace ladder::app
