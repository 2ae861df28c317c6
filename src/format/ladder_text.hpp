#pragma once

#include <string>

#include <ladder/answer.hpp>

namespace ladder::format {

/// One word a line, each beside what its step did, then the steps and the length.
/// With `colour`, a terminal highlights each new letter.
std::string ladder_text(const Ladder& ladder, bool colour);

}  // namespace ladder::format
