#pragma once

#include <optional>
#include <string_view>
#include <utility>

namespace ladder::wordlist {

/// Whether a line of a file of pairs is blank or a comment.
bool is_ignorable(std::string_view line);

/// The two words of a line, or nothing if it has more or fewer. Tabs, commas, semicolons or spaces
/// part them; a word may be in quotation marks. With `keep_punctuation`, a word may itself contain
/// those, and only the first kind that the line has counts as the separator.
std::optional<std::pair<std::string_view, std::string_view>> split_pair(std::string_view line,
                                                                        bool keep_punctuation);

}  // namespace ladder::wordlist
