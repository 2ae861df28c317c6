#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace ladder::wordlist {

/// The items of a list that was typed or pasted, such as `hot,dot`, `hot; dot` or `["hot", "dot"]`.
/// With `keep_punctuation`, only commas, tabs and line ends part items, and every mark is kept.
std::vector<std::string_view> split_typed_list(std::string_view text, bool keep_punctuation);

/// Removes the string in straight or curly quotation marks that starts `text`, and returns what is
/// between the marks. Nothing, and no change, if no such string starts it.
std::optional<std::string_view> take_quoted(std::string_view& text);

}  // namespace ladder::wordlist
