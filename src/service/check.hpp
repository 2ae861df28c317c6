#pragma once

#include <string>

#include <ladder/game.hpp>

#include "service/context.hpp"

namespace ladder::service {

/// Why the word at fault cannot stand there, as a sentence. The verdict is not valid.
std::string explain_fault(const Verdict& verdict, const WordSource& source, const Context& context);

}  // namespace ladder::service
