#include "text/scan.hpp"

#include <array>
#include <span>

namespace ladder::text {
namespace {

using Marks = std::span<const std::string_view>;

constexpr auto wide_commas = std::to_array<std::string_view>({"，", "、", "；", "،"});
constexpr auto wide_spaces = std::to_array<std::string_view>(
    {"\u00a0", "\u2002", "\u2003", "\u2007", "\u2009", "\u202f", "\u3000"});
/// The zero-width space, the direction marks, the word joiner and the byte-order mark.
constexpr auto invisibles =
    std::to_array<std::string_view>({"\u200b", "\u200e", "\u200f", "\u2060", "\ufeff"});
constexpr auto unicode_line_ends = std::to_array<std::string_view>({"\u0085", "\u2028", "\u2029"});

std::size_t size_at_start(std::string_view text, Marks marks) {
  if (text.size() < 2 || !is_high(text[0])) return 0;
  for (const std::string_view mark : marks) {
    if (text[0] == mark[0] && text[1] == mark[1] && text.starts_with(mark)) return mark.size();
  }
  return 0;
}

std::size_t size_at_end(std::string_view text, Marks marks) {
  for (const std::string_view mark : marks) {
    if (text.back() == mark.back() && text.ends_with(mark)) return mark.size();
  }
  return 0;
}

/// DOS ended its files with Ctrl-Z.
bool is_padding(char byte) { return byte == ' ' || is_between(byte, '\t', '\r') || byte == '\x1a'; }

std::size_t padding_at_start(std::string_view text) {
  if (text.empty()) return 0;
  if (!is_high(text.front())) return is_padding(text.front()) ? 1 : 0;
  return size_at_start(text, wide_spaces) + size_at_start(text, invisibles);
}

std::size_t padding_at_end(std::string_view text) {
  if (text.empty()) return 0;
  if (!is_high(text.back())) return is_padding(text.back()) ? 1 : 0;
  return size_at_end(text, wide_spaces) + size_at_end(text, invisibles);
}

}  // namespace

std::string lower_ascii(std::string_view text) {
  std::string lowered(text);
  for (char& byte : lowered) byte = to_lower(byte);
  return lowered;
}

bool is_all_digits(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

bool is_one_of(std::string_view name, std::string_view names) {
  while (!names.empty()) {
    if (take_until(names, is_blank) == name) return true;
    take_while(names, is_blank);
  }
  return false;
}

std::string extension_of(std::string_view path) {
  std::string name = lower_ascii(path.substr(path.rfind('/') + 1));
  if (name.ends_with(".gz")) name.erase(name.rfind('.'));
  const std::size_t dot = name.rfind('.');
  return dot == 0 || dot == std::string::npos ? "" : name.substr(dot + 1);
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = take_until(text, is_line_end);
  if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
  return line;
}

std::size_t count_line_ends(std::string_view text) {
  std::size_t ends = 0;
  char previous = 0;
  for (const char byte : text) {
    if (byte == '\r' || (byte == '\n' && previous != '\r')) ++ends;
    previous = byte;
  }
  return ends;
}

std::string_view trim(std::string_view text) {
  while (const std::size_t size = padding_at_start(text)) text.remove_prefix(size);
  while (const std::size_t size = padding_at_end(text)) text.remove_suffix(size);
  return text;
}

std::size_t comma_size(std::string_view text) {
  const char byte = text.front();
  if (byte == ',' || byte == ';' || byte == '|' || byte == '\t') return 1;
  return size_at_start(text, wide_commas);
}

std::size_t space_size(std::string_view text) {
  return text.front() == ' ' ? 1 : size_at_start(text, wide_spaces);
}

std::vector<std::string_view> cut_between_lines(std::string_view text, std::size_t bytes) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    std::string_view rest = text.substr(std::min(bytes, text.size()));
    take_line(rest);
    pieces.push_back(text.substr(0, text.size() - rest.size()));
    text = rest;
  }
  return pieces;
}

std::size_t replace_unicode_line_ends(char* text, std::size_t size) {
  std::size_t kept = 0;
  for (std::string_view rest(text, size); !rest.empty();) {
    const std::size_t mark = size_at_start(rest, unicode_line_ends);
    text[kept++] = mark > 0 ? '\n' : rest[0];
    rest.remove_prefix(std::max<std::size_t>(mark, 1));
  }
  return kept;
}

bool has_unicode_line_ends(std::string_view text) {
  return std::any_of(unicode_line_ends.begin(), unicode_line_ends.end(),
                     [&](std::string_view mark) { return contains(text, mark); });
}

}  // namespace ladder::text
