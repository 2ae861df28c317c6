#include "wordlist/pair_reader.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include <ladder/error.hpp>

#include "base/limits.hpp"
#include "text/unicode.hpp"
#include "wordlist/scan.hpp"

namespace ladder::wordlist {
namespace {

constexpr std::size_t max_line_bytes = 2 * max_word_bytes + 64;

constexpr std::string_view pair_separators = "\t,; ";

bool is_separator(char byte) { return byte == '\t' || byte == ',' || byte == ';' || byte == ' '; }

std::string_view bare_word(std::string_view word) {
  if (word.empty() || (is_alphanumeric(word.front()) && is_alphanumeric(word.back()))) return word;
  return unquote(trim(word), double_quote);
}

template <class Parts>
std::optional<std::pair<std::string_view, std::string_view>> split(std::string_view line,
                                                                   Parts parts) {
  std::array<std::string_view, 2> words;
  std::size_t found = 0;
  for (std::size_t begin = 0, end = 0; begin < line.size(); begin = ++end) {
    while (end < line.size() && !parts(line[end])) ++end;
    const std::string_view word = bare_word(line.substr(begin, end - begin));
    if (word.empty()) continue;
    if (found == words.size()) return std::nullopt;
    words[found++] = word;
  }
  return found == words.size() ? std::optional(std::pair(words[0], words[1])) : std::nullopt;
}

/// Whether a line is blank or a comment.
bool is_ignorable(std::string_view line) {
  if (!line.empty() && is_high(line[0])) line = trim(line);
  while (!line.empty() && is_separator(line[0])) line.remove_prefix(1);
  return line.empty() || line[0] == '#';
}

/// The two words of a line, or nothing if it has more or fewer. Tabs, commas, semicolons or spaces
/// part them; a word may be in quotation marks. With `keep_punctuation`, a word may itself contain
/// those, and only the first kind that the line has counts as the separator.
std::optional<std::pair<std::string_view, std::string_view>> split_pair(std::string_view line,
                                                                        bool keep_punctuation) {
  if (!keep_punctuation) return split(line, is_separator);
  for (const char separator : pair_separators) {
    if (line.find(separator) == std::string_view::npos) continue;
    return split(line, [separator](char byte) { return byte == separator; });
  }
  return std::nullopt;
}

bool has_control(std::string_view word) {
  return std::any_of(word.begin(), word.end(), [](char byte) {
    return static_cast<unsigned char>(byte) < ' ' || byte == '\x7f';
  });
}

}  // namespace

bool PairReader::next(std::size_t bytes) {
  text_.erase(0, std::exchange(used_, 0));
  pairs_.clear();
  respelled_.clear();
  bad_lines_.clear();
  if (failure_) std::rethrow_exception(failure_);
  if (ended_) return false;
  fill(bytes);

  const std::string_view text = text_;
  for (std::size_t end = 0; (end = text.find('\n', used_)) != text.npos; used_ = end + 1) {
    add_line(text.substr(used_, end - used_));
  }
  if (text.size() - used_ > max_line_bytes) {
    in_overlong_line_ = true;
    used_ = text.size();
  }
  return true;
}

void PairReader::fill(std::size_t bytes) {
  const std::size_t full = text_.size() + bytes;
  try {
    do {
      ended_ = !decoder_.read(text_);
    } while (!ended_ && text_.size() < full && !decoder_.would_block());
  } catch (const Error&) {
    failure_ = std::current_exception();
  }
  if (ended_) text_ += '\n';
}

void PairReader::add_line(std::string_view line) {
  ++line_number_;
  if (std::exchange(in_overlong_line_, false) || line.size() > max_line_bytes) {
    return reject({"pair_too_long", "it is longer than 2 MiB"});
  }
  if (is_ignorable(line)) return;
  const auto words = split_pair(line, keep_punctuation_);
  if (!words) return reject({"pair_not_two_words", "{line} is not two words", text::quote(line)});
  if (has_control(words->first) || has_control(words->second)) {
    return reject({"pair_has_control", "{line} has a control character", text::quote(line)});
  }
  const auto normal = [&](std::string_view word) -> std::string_view {
    if (text::is_plainly_normal(word)) return word;
    return respelled_.emplace_back(normalize(word, spelling_));
  };
  pairs_.push_back({normal(words->first), normal(words->second)});
}

void PairReader::reject(const Message& cause) {
  bad_lines_.push_back(
      {pairs_.size(),
       line_number_,
       {"bad_pair", "{place}: {cause}; give FROM and TO with a space or tab between",
        io::file_line(decoder_.name(), line_number_), cause}});
}

}  // namespace ladder::wordlist
