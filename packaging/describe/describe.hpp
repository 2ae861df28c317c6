// The table of commands in the forms that other programs read.
#pragma once

#include <string>
#include <string_view>

namespace ladder::app {

std::string manual_page(std::string_view version);
std::string bash_completion();
std::string zsh_completion();

}  // namespace ladder::app
