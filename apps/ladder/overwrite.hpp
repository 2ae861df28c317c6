#pragma once

#include "command.hpp"

namespace ladder::app {

/// Throws Error if a command would write to a file that it reads, by whatever name. Only `words`
/// may replace its own list, and only a plain one.
void refuse_to_overwrite(const Command& command, const service::Arguments& arguments);

}  // namespace ladder::app
