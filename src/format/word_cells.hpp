// Words as cells of a CSV file that is meant for a spreadsheet.
#pragma once

#include <string>
#include <string_view>

#include <ladder/answer.hpp>
#include <ladder/lexicon.hpp>

namespace ladder::format {

/// A cell that stays text. Taking off one leading apostrophe always gives `text` back.
std::string text_cell(std::string_view text);
std::string ladder_cell(const Ladder& ladder);

/// What a table of these words must start with: without a byte-order mark, Excel reads UTF-8 as
/// the system's old code page. Empty if they are all ASCII.
std::string_view byte_order_mark(const Lexicon& words);

}  // namespace ladder::format
