#include "wordlist/pair_line.hpp"

#include <array>

#include "wordlist/scan.hpp"

namespace ladder::wordlist {
namespace {

constexpr std::string_view separators = "\t,; ";

bool is_separator(char byte) { return byte == '\t' || byte == ',' || byte == ';' || byte == ' '; }

std::string_view unwrap(std::string_view word) {
  if (word.empty() || (is_alphanumeric(word.front()) && is_alphanumeric(word.back()))) return word;
  word = trim(word);
  const bool quoted = word.size() > 1 && word.front() == '"' && word.back() == '"';
  return quoted ? word.substr(1, word.size() - 2) : word;
}

template <class Parts>
std::optional<std::pair<std::string_view, std::string_view>> split(std::string_view line,
                                                                   Parts parts) {
  std::array<std::string_view, 2> words;
  std::size_t found = 0;
  for (std::size_t begin = 0, end = 0; begin < line.size(); begin = ++end) {
    while (end < line.size() && !parts(line[end])) ++end;
    const std::string_view word = unwrap(line.substr(begin, end - begin));
    if (word.empty()) continue;
    if (found == words.size()) return std::nullopt;
    words[found++] = word;
  }
  return found == words.size() ? std::optional(std::pair(words[0], words[1])) : std::nullopt;
}

}  // namespace

bool is_ignorable(std::string_view line) {
  if (!line.empty() && is_high(line[0])) line = trim(line);
  while (!line.empty() && is_separator(line[0])) line.remove_prefix(1);
  return line.empty() || line[0] == '#';
}

std::optional<std::pair<std::string_view, std::string_view>> split_pair(std::string_view line,
                                                                        bool keep_punctuation) {
  if (!keep_punctuation) return split(line, is_separator);
  for (const char separator : separators) {
    if (line.find(separator) == std::string_view::npos) continue;
    return split(line, [separator](char byte) { return byte == separator; });
  }
  return std::nullopt;
}

}  // namespace ladder::wordlist
