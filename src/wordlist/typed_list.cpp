#include "wordlist/typed_list.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "wordlist/scan.hpp"
#include "wordlist/word_filter.hpp"

namespace ladder::wordlist {
namespace {

using Items = std::vector<std::string_view>;
using MarkSet = std::span<const std::string_view>;

// Word processors curl quotation marks either way, so any of a kind closes any other.
constexpr auto double_marks =
    std::to_array<std::string_view>({"\"", "“", "”", "„", "«", "»", "「", "」", "＂"});
constexpr auto single_marks = std::to_array<std::string_view>({"'", "‘", "’", "‚", "`"});
constexpr auto opening_brackets =
    std::to_array<std::string_view>({"[", "{", "(", "【", "［", "（"});
constexpr auto closing_brackets =
    std::to_array<std::string_view>({"]", "}", ")", "】", "］", "）"});

/// The bytes in the one of `marks` that starts `text`, or 0.
std::size_t mark_size(std::string_view text, MarkSet marks) {
  const auto mark = std::ranges::find_if(marks, [&](auto each) { return text.starts_with(each); });
  return mark == marks.end() ? 0 : mark->size();
}

/// The bytes in the separator that starts `text`, or 0. Semicolons and bars may be in a word.
std::size_t separator_size(std::string_view text) {
  if (text[0] == ',' || text[0] == '\t' || is_line_end(text[0])) return 1;
  return space_size(text) + (is_high(text[0]) ? comma_size(text) : 0);
}

bool is_semicolon_or_bar(char byte) { return byte == ';' || byte == '|'; }

/// The bytes in the separator, semicolon, bar or closing bracket that starts `text`, or 0.
std::size_t delimiter_size(std::string_view text) {
  if (text.empty()) return 0;
  if (is_semicolon_or_bar(text[0])) return 1;
  return separator_size(text) + mark_size(text, closing_brackets);
}

/// The trimmed pieces that are not empty. `size_of` measures the separator that starts a text.
Items split_items(std::string_view text, auto size_of) {
  Items items;
  while (!text.empty()) {
    const char* start = text.data();
    while (!text.empty() && size_of(text) == 0) text.remove_prefix(1);
    if (const std::string_view item = trim({start, text.data()}); !item.empty()) {
      items.push_back(item);
    }
    if (!text.empty()) text.remove_prefix(size_of(text));
  }
  return items;
}

/// Removes the string in straight or curly quotation marks that starts `text`, and returns what is
/// between the marks. Nothing, and no change, if no such string starts it.
std::optional<std::string_view> take_quoted(std::string_view& text) {
  const bool is_double = mark_size(text, double_marks) > 0;
  const MarkSet marks = is_double ? MarkSet(double_marks) : MarkSet(single_marks);
  const std::size_t start = mark_size(text, marks);
  if (start == 0) return {};
  for (std::size_t end = start + 1; end < text.size(); ++end) {
    const std::size_t size = mark_size(text.substr(end), marks);
    const std::string_view rest = text.substr(end + size);
    if (size > 0 && (rest.empty() || delimiter_size(rest) > 0)) {
      const std::string_view inside = text.substr(start, end - start);
      text = rest;
      return inside;
    }
    // The marks of 'tis, dogs' are apostrophes.
    if (!is_double && separator_size(text.substr(end)) > 0) break;
  }
  return {};
}

/// `text` after the code that opens a list of strings, such as `[` or `words = List.of(`.
std::string_view after_opening_code(std::string_view text) {
  bool follows_bracket = false;
  for (std::string_view rest = text; !rest.empty() && rest[0] != ','; rest = trim(rest)) {
    if (mark_size(rest, double_marks) + mark_size(rest, single_marks) > 0) {
      const std::string_view code = trim({text.data(), rest.data()});
      const bool has_no_items =
          contains(code, "=") || split_items(code, separator_size).size() == 1;
      return follows_bracket && has_no_items ? rest : text;
    }
    const std::size_t bracket = mark_size(rest, opening_brackets);
    follows_bracket = bracket > 0;
    rest.remove_prefix(std::max<std::size_t>(bracket, 1));
  }
  return text;
}

/// `text` after the name that JSON or YAML gives a list in brackets, as in `{"words": [`.
std::string_view after_member_name(std::string_view text) {
  const std::string_view name = trim(text.substr(0, text.find('[')));
  const bool is_named =
      name.size() < text.size() && name.ends_with(':') &&
      split_items(name.substr(name[0] == '{' ? 1 : 0), separator_size).size() == 1;
  return is_named ? trim(text.substr(name.size())) : text;
}

/// The strings of a list as code writes it. Nothing if any item lacks quotation marks.
std::optional<Items> quoted_items(std::string_view text) {
  Items items;
  for (text = after_opening_code(text); !text.empty(); text = trim(text)) {
    if (const auto item = take_quoted(text)) {
      items.push_back(*item);
    } else if (const std::size_t size = delimiter_size(text); size > 0 && !items.empty()) {
      text.remove_prefix(size);
    } else {
      return {};
    }
  }
  return items;
}

/// `text` without the one pair of brackets round it, if it has one.
std::string_view unbracketed(std::string_view text) {
  for (std::size_t kind = 0; kind < opening_brackets.size(); ++kind) {
    const std::string_view open = opening_brackets[kind];
    const std::string_view close = closing_brackets[kind];
    const std::size_t end = text.find(close);
    if (!text.starts_with(open) || end == std::string_view::npos) continue;
    const std::string_view inside = text.substr(open.size(), end - open.size());
    const std::string_view after = text.substr(end + close.size());
    if (!contains(inside, open) && (after.empty() || after == ";")) return inside;
  }
  return text;
}

/// One word in double quotation marks loses them. Single ones may be apostrophes, as in 'n'.
std::string_view unquoted_word(std::string_view item) {
  if (mark_size(item, double_marks) == 0) return item;
  std::string_view rest = item;
  const auto inside = take_quoted(rest);
  return inside && rest.empty() && is_word(*inside) ? *inside : item;
}

/// Semicolons and bars part plain words. But where commas part the items, one inside an item is a
/// part of it, as in `a;b,a;c`.
Items unquoted_items(std::string_view text) {
  const bool has_commas = contains(text, ",");
  Items items;
  for (const std::string_view item : split_items(text, separator_size)) {
    Items words = split_items(
        item, [](std::string_view rest) { return is_semicolon_or_bar(rest[0]) ? 1 : 0; });
    std::ranges::transform(words, words.begin(), unquoted_word);
    const bool is_parted =
        has_commas ? words.size() == 1 && !is_semicolon_or_bar(item[0]) && is_word(words[0])
                   : std::ranges::all_of(words, is_word);
    if (!is_parted) words = {item};
    items.insert(items.end(), words.begin(), words.end());
  }
  return items;
}

}  // namespace

std::vector<std::string_view> split_typed_list(std::string_view text, bool keep_punctuation) {
  if (keep_punctuation) {
    return split_items(text, [](std::string_view rest) {
      return rest[0] == ',' || rest[0] == '\t' || is_line_end(rest[0]) ? 1 : 0;
    });
  }
  text = after_member_name(trim(text));
  const std::optional<Items> strings = quoted_items(text);
  if (!strings) return unquoted_items(unbracketed(text));
  // One string may hold the whole list.
  return strings->size() == 1 ? unquoted_items(strings->front()) : *strings;
}

}  // namespace ladder::wordlist
