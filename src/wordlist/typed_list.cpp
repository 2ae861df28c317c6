#include "wordlist/typed_list.hpp"

#include <algorithm>

#include "wordlist/scan.hpp"

namespace ladder::wordlist {
namespace {

/// The bytes in the separator that starts `text`, or 0. Semicolons and bars may be in a word.
std::size_t separator_size(std::string_view text, bool keep_punctuation) {
  if (text[0] == ',' || text[0] == '\t' || is_line_end(text[0])) return 1;
  if (keep_punctuation) return 0;
  return space_size(text) + (is_high(text[0]) ? comma_size(text) : 0);
}

bool is_bracketed(std::string_view text) {
  return text.starts_with('[') && text.find_first_of("[]", 1) == text.size() - 1 &&
         text.ends_with(']');
}

std::string_view unquoted_item(std::string_view item) { return unquote(item, either_quote); }

/// An empty pair of quotation marks does not count.
bool is_quoted(std::string_view item) { return item.size() > 2 && unquoted_item(item) != item; }

}  // namespace

std::vector<std::string_view> split_typed_list(std::string_view text, bool keep_punctuation) {
  if (!keep_punctuation && is_bracketed(trim(text)))
    text = trim(text).substr(1, trim(text).size() - 2);
  std::vector<std::string_view> items;
  while (!text.empty()) {
    const char* start = text.data();
    while (!text.empty() && separator_size(text, keep_punctuation) == 0) text.remove_prefix(1);
    if (const std::string_view item = trim({start, text.data()}); !item.empty()) {
      items.push_back(item);
    }
    if (!text.empty()) text.remove_prefix(separator_size(text, keep_punctuation));
  }
  if (!keep_punctuation && std::all_of(items.begin(), items.end(), is_quoted)) {
    std::transform(items.begin(), items.end(), items.begin(), unquoted_item);
  }
  return items;
}

}  // namespace ladder::wordlist
