#pragma once

#include <string>

#include "command.hpp"

namespace ladder::app {

std::string program_help();
std::string command_help(const Command& command);

/// "ladder solve FROM TO [options]".
std::string usage(const Command& command);

/// "a, b or c".
std::string one_of(const std::vector<std::string_view>& choices);

}  // namespace ladder::app
