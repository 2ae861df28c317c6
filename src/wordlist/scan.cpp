#include "wordlist/scan.hpp"

namespace ladder::wordlist {

std::string_view take_content_line(std::string_view& text) {
  while (!text.empty()) {
    const std::string_view line = trim(take_line(text));
    if (!line.empty() && !is_comment(line)) return line;
  }
  return text;
}

bool is_one_token(std::string_view text) {
  for (; !text.empty(); text.remove_prefix(1)) {
    if (is_alphanumeric(text[0])) continue;
    if (text[0] == ':' || text[0] == '=' || comma_size(text) > 0 || space_size(text) > 0) {
      return false;
    }
  }
  return true;
}

}  // namespace ladder::wordlist
