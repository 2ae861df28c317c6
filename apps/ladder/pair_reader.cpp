#include "pair_reader.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "text/unicode.hpp"
#include "wordlist/pair_line.hpp"

namespace ladder::app {
namespace {

constexpr std::size_t longest_line = 2 * max_word_bytes + 64;

bool has_control(std::string_view word) {
  return std::any_of(word.begin(), word.end(), [](char byte) {
    return static_cast<unsigned char>(byte) < ' ' || byte == '\x7f';
  });
}

}  // namespace

bool PairReader::next(std::size_t bytes, Console& console) {
  text_.erase(0, std::exchange(used_, 0));
  pairs_.clear();
  respelled_.clear();
  bad_lines_.clear();
  if (failure_) std::rethrow_exception(failure_);
  if (ended_) return false;
  fill(bytes);
  for (const std::string& note : stream_.take_notes()) console.note(note);

  const std::string_view text = text_;
  for (std::size_t end = 0; (end = text.find('\n', used_)) != text.npos; used_ = end + 1) {
    add_line(text.substr(used_, end - used_));
  }
  if (text.size() - used_ > longest_line) {
    in_overlong_line_ = true;
    used_ = text.size();
  }
  return true;
}

void PairReader::fill(std::size_t bytes) {
  const std::size_t full = text_.size() + bytes;
  try {
    do {
      ended_ = !stream_.read(text_);
    } while (!ended_ && text_.size() < full && !stream_.would_block());
  } catch (const Error&) {
    failure_ = std::current_exception();
  }
  if (ended_) text_ += '\n';
}

void PairReader::add_line(std::string_view line) {
  ++line_number_;
  if (std::exchange(in_overlong_line_, false) || line.size() > longest_line) {
    return reject("it is longer than 2 MiB");
  }
  if (wordlist::is_ignorable(line)) return;
  const auto words = wordlist::split_pair(line, keep_punctuation_);
  if (!words) return reject(text::quote(line) + " is not two words");
  if (has_control(words->first) || has_control(words->second)) {
    return reject(text::quote(line) + " has a control character");
  }
  const auto normal = [&](std::string_view word) -> std::string_view {
    if (text::is_plainly_normal(word)) return word;
    return respelled_.emplace_back(normalize(word, spelling_));
  };
  pairs_.push_back({normal(words->first), normal(words->second)});
}

void PairReader::reject(std::string_view cause) {
  bad_lines_.push_back({pairs_.size(), line_number_,
                        fmt::format("{}, line {}: {}; give FROM and TO with a space or tab between",
                                    stream_.name(), line_number_, cause)});
}

}  // namespace ladder::app
