#pragma once

#include <string_view>

#include <ladder/answer.hpp>
#include <ladder/control.hpp>
#include <ladder/lexicon.hpp>

namespace ladder {

/// The ways that textbooks solve the problem. They are here to be read and watched; Solver is far
/// faster.
enum class Method { exhaustive, scan, alphabet, wildcard, bidirectional };

/// Reads an enumerator's name. Throws Error for any other.
Method parse_method(std::string_view name);
std::string_view to_string(Method method);

/// Some shortest ladder of `change` moves, the same on each run; empty if there is none.
/// `to` must be listed unless it equals `from`. Throws Error when `exhaustive` passes its budget.
Ladder textbook_ladder(Method method, const Lexicon& lexicon, std::string_view from,
                       std::string_view to, const Control& control = {});

}  // namespace ladder
