// Finding the function to call in a solution's source. Nothing else is concluded from the source.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/problem.hpp"

namespace ladder::app {

struct EntryPoint {
  judge::Problem problem;
  std::string function;  ///< As the solution spells it.
  std::string call;      ///< "f", "space::f" or "Class().f".
};

/// `source` with spaces for its comments and, unless `keep_strings`, for its quoted text.
/// `comment` is "//" or "#".
std::string without_comments(std::string source, std::string_view comment, bool keep_strings);

/// `code` has no comments or strings. Throws Error if it has no problem's function, or those of
/// several and nothing is `wanted`. `name` is for messages.
EntryPoint find_entry_point(const std::string& code, const std::optional<judge::Problem>& wanted,
                            std::string_view name);

}  // namespace ladder::app
