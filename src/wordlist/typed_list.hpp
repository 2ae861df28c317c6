#pragma once

#include <string_view>
#include <vector>

namespace ladder::wordlist {

/// The items of a list that was typed or pasted, such as `hot,dot`, `hot; dot` or `["hot", "dot"]`.
/// With `keep_punctuation`, only commas, tabs and line ends part items, and every mark is kept.
std::vector<std::string_view> split_typed_list(std::string_view text, bool keep_punctuation);

}  // namespace ladder::wordlist
