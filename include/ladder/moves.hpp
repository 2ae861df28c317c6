#pragma once

#include <string>
#include <string_view>

namespace ladder {

/// What one step may do to a word. At least one must be on.
struct Moves {
  bool change = true;     ///< Replace one letter.
  bool add_drop = false;  ///< Insert or delete one letter.
  bool anagram = false;   ///< Rearrange the letters.

  bool operator==(const Moves&) const = default;
};

/// Reads names such as "change,add-drop,anagram". Throws Error for none, or an unknown one.
Moves parse_moves(std::string_view names);

/// The names that parse_moves reads.
std::string to_string(Moves moves);

}  // namespace ladder
