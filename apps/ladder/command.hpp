// What a command is. One table of these drives parsing, help, the manual page and completion.
#pragma once

#include <string_view>
#include <vector>

namespace ladder::app {

class Arguments;
class Console;

/// As with grep. Bad usage or input is an exception, and exits 2.
enum class Exit { yes = 0, no = 1, error = 2 };

struct Option {
  std::string_view name;   ///< With its dashes.
  std::string_view value;  ///< What follows it, such as "FILE". Empty for a flag.
  std::string_view help;
  std::vector<std::string_view> choices{};  ///< If not empty, the only values allowed.
  bool repeats = false;
};

struct Operand {
  std::string_view name;  ///< In capitals.
  std::string_view help;
  bool optional = false;
  bool repeats = false;  ///< Only the last may.
};

struct Command {
  std::string_view name;
  std::string_view summary;
  std::string_view example;  ///< A whole command line.
  std::vector<Operand> operands{};
  std::vector<Option> options{};
  bool takes_word_list = true;  ///< Adds --dict and its kin; see word_source.hpp.
  Exit (*run)(const Arguments&, Console&) = nullptr;
};

/// In the order that help lists them.
std::vector<Command> all_commands();

/// The options of every command.
std::vector<Option> general_options();

}  // namespace ladder::app
