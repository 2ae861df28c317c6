// A leading apostrophe keeps a spreadsheet from taking a cell's text for something else.
#pragma once

#include <string_view>

namespace ladder::io {

bool looks_like_a_formula(std::string_view text);

/// Whether it might be read as a number, date, truth value or error, or starts with an apostrophe.
bool looks_like_a_value(std::string_view text);

/// Takes off an apostrophe only where one is needed, so 'true loses it and 'tis keeps it.
std::string_view unguarded(std::string_view cell);

}  // namespace ladder::io
