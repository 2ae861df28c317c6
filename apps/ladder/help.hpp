#pragma once

#include <string>

#include "command.hpp"

namespace ladder::app {

std::string program_help();
std::string command_help(const Command& command);

/// "ladder solve FROM TO [options]".
std::string usage(const Command& command);

/// "FROM".
std::string name_of(const Parameter& operand);

}  // namespace ladder::app
