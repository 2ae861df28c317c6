#pragma once

#include <string>
#include <variant>
#include <vector>

#include "command.hpp"

namespace ladder::app {

struct Invocation {
  Command command;
  service::Arguments arguments;
};

/// Reads the words after the program's name: a command to run, or the help or version to print.
/// Throws Error for bad usage.
std::variant<Invocation, std::string> parse(std::vector<std::string> words);

}  // namespace ladder::app
