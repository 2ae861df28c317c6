#pragma once

#include <string_view>
#include <vector>

namespace ladder::wordlist {

/// The items of a list that was typed or pasted, such as `hot,dot` or `["hot", "dot"]`.
/// With `keep_punctuation`, spaces, brackets and quotation marks are parts of the items.
std::vector<std::string_view> split_typed_list(std::string_view text, bool keep_punctuation);

}  // namespace ladder::wordlist
