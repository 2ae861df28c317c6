#include "wordlist/pair_reader.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include <ladder/error.hpp>

#include "base/limits.hpp"
#include "io/cell_guard.hpp"
#include "text/unicode.hpp"
#include "wordlist/dates.hpp"
#include "wordlist/headings.hpp"
#include "wordlist/scan.hpp"

namespace ladder::wordlist {
namespace {

constexpr std::size_t max_line_bytes = 2 * max_word_bytes + 64;
constexpr std::string_view pair_separators = "\t;,| ";

bool parts_words(char byte) { return byte == '\t' || byte == ',' || byte == ';' || byte == ' '; }

/// The two words of a line, or nothing if it has more or fewer. A word may be in quotation marks.
/// With `keep_punctuation` it may also hold separators, and only the first kind in the line counts.
std::optional<WordPair> split_pair(std::string_view line, bool keep_punctuation) {
  char only = 0;
  for (const char separator : {' ', ';', ',', '\t'}) {
    if (keep_punctuation && contains(line, {&separator, 1})) only = separator;
  }
  std::array<std::string_view, 2> words;
  std::size_t found = 0;
  for (; !line.empty(); line.remove_prefix(line.empty() ? 0 : 1)) {
    std::string_view word =
        take_until(line, [&](char byte) { return only != 0 ? byte == only : parts_words(byte); });
    if (!word.empty() && !(is_alphanumeric(word.front()) && is_alphanumeric(word.back()))) {
      word = unquote(trim(word), double_quote);
    }
    if (word.empty()) continue;
    if (found == words.size()) return {};
    words[found++] = word;
  }
  return found == words.size() ? std::optional(WordPair{words[0], words[1]}) : std::nullopt;
}

bool has_control(std::string_view word) {
  return std::ranges::any_of(word,
                             [](char byte) { return is_between(byte, 0, 31) || byte == 127; });
}

}  // namespace

bool PairReader::next(std::size_t bytes) {
  text_.erase(0, used_);
  pairs_.clear();
  copies_.clear();
  bad_lines_.clear();
  if (failure_) std::rethrow_exception(failure_);
  if (ended_) return false;
  try {
    const std::size_t full = text_.size() + bytes;
    do {
      ended_ = !decoder_.read(text_);
    } while (!ended_ && text_.size() < full && !decoder_.would_block());
  } catch (const Error&) {
    failure_ = std::current_exception();
  }
  if (ended_) text_ += '\n';

  used_ = text_.rfind('\n') + 1;
  std::string_view lines = std::string_view(text_).substr(0, used_);
  if (in_overlong_line_ && skip_past(lines, "\n")) {
    in_overlong_line_ = false;
    ++line_number_;
    reject("pair_too_long", "");
  }
  if (!has_shape_) find_shape(lines);
  if (shape_.separator != 0) read_rows(lines);
  while (shape_.separator == 0 && !lines.empty()) {
    ++line_number_;
    read_line(take_line(lines));
  }
  if (text_.size() - used_ > max_line_bytes) {
    in_overlong_line_ = true;
    used_ = text_.size();
  }
  return true;
}

void PairReader::find_shape(std::string_view text) {
  const bool is_declared = is_one_of(extension_of(decoder_.name()), "csv tsv");
  shape_ = find_table_shape(text.substr(0, text.find('\n', 16 << 10)),
                            {pair_separators, is_declared, /*holds_pairs=*/true});
  has_shape_ = shape_.header_is_sure;
  if (shape_.header_is_sure) {
    from_ = find_column(shape_.header, from_headings).value_or(0);
    to_ = find_column(shape_.header, to_headings).value_or(1);
  } else if (shape_.separator == ' ' || (!is_declared && shape_.header.size() < 3)) {
    shape_ = {};
  }
}

void PairReader::read_rows(std::string_view text) {
  const std::size_t lines_before = line_number_++;
  io::Rows rows(text, shape_.separator);
  for (const char* counted = text.data(); next_data_row(rows, shape_, skipped_);) {
    const std::string_view row = rows.text();
    const std::string_view before(text.data(), row.data());
    if (rows.has_open_quote() && !ended_ && text.size() - before.size() <= max_line_bytes) {
      // The next slice may close it.
      used_ -= text.size() - (before.rfind('\n') + 1);
      text = before;
      break;
    }
    line_number_ += count_line_ends({std::exchange(counted, row.data()), row.data()});
    if (row.size() > max_line_bytes || rows.has_open_quote()) {
      reject(row.size() > max_line_bytes ? "pair_too_long" : "pair_not_two_words", row);
    } else if (shape_.header_is_sure) {
      read_headed_row(rows.cells(), row);
    } else {
      read_bare_row(rows.cells(), row);
    }
  }
  line_number_ = lines_before + count_line_ends(text);
}

void PairReader::read_headed_row(Cells cells, std::string_view row) {
  std::vector<std::string_view> others(cells.begin(), cells.end());
  if (shape_.header.size() == 2 && (cells.size() == 1 || shape_.separator == ' ')) {
    // Under "from to", lines need not be parted as the header is.
    const std::optional<WordPair> pair = split_pair(row, options_.keep_punctuation);
    others = {pair ? pair->from : "", pair ? pair->to : ""};
  }
  if (shape_.separator == ' ' && others.size() > shape_.header.size()) others.clear();
  others.resize(std::max(others.size(), shape_.header.size()));
  for (std::string_view& cell : others) cell = io::unguarded(cell);
  const WordPair pair{copies_.emplace_back(std::exchange(others[from_], {})),
                      copies_.emplace_back(std::exchange(others[to_], {}))};
  add(pair, row, others);
}

/// With no header, the pair is the first two cells that are neither a date nor the row's number.
void PairReader::read_bare_row(Cells cells, std::string_view row) {
  std::vector<std::string_view> words;
  std::vector<std::string_view> dates;
  for (const std::string_view cell : cells) {
    if (!cell.empty()) (is_date(cell) ? dates : words).push_back(cell);
  }
  if (words.size() < 2) return read_line(row);
  const auto is_label = [](std::string_view cell) { return is_digit(cell[0]) || cell[0] == '#'; };
  const std::size_t first = words.size() > 2 && is_label(words[0]) && !is_label(words[2]) ? 1 : 0;
  if (is_comment(words[first])) return skipped_.add(SkipReason::comment, row);
  const bool is_numbered =
      first == 1 && words[0].size() < 5 && words[0].find_first_of("-/.") >= words[0].size() - 1;
  if (words.size() > (is_numbered ? 3 : 2) && !std::exchange(has_noted_cells_, true)) {
    notes_.push_back(
        {"pair_cells_chosen", {{"place", io::file_line(decoder_.name(), line_number_)}}});
  }
  add({copies_.emplace_back(words[first]), copies_.emplace_back(words[first + 1])}, row, dates);
}

void PairReader::read_line(std::string_view line) {
  if (line.size() > max_line_bytes) return reject("pair_too_long", line);
  if (line.empty() || !is_alphanumeric(line[0])) {
    std::string_view rest = trim(line);
    take_while(rest, parts_words);
    if (rest.empty() || is_comment(rest)) return;
  }
  const bool keeps = options_.keep_punctuation;
  const std::optional<WordPair> pair = split_pair(line, keeps);
  if (pair && !keeps) return add(*pair, line, {});
  // A date may come before the words or after them, and may have separators of its own.
  for (std::size_t at = 0; at < line.size() && line.size() < 200; ++at) {
    if (!parts_words(line[at])) continue;
    const std::array halves{line.substr(0, at), line.substr(at + 1)};
    for (const std::size_t date : {0, 1}) {
      const auto dated = is_date(halves[date]) ? split_pair(halves[1 - date], keeps) : std::nullopt;
      if (dated) return add(*dated, line, std::array{trim(halves[date])});
    }
  }
  add(pair.value_or(WordPair{}), line, {});
}

void PairReader::add(WordPair pair, std::string_view line, Cells others) {
  if (pair.from.empty() || pair.to.empty()) return reject("pair_not_two_words", line);
  if (has_control(pair.from) || has_control(pair.to)) return reject("pair_has_control", line);
  const auto normal = [&](std::string_view word) -> std::string_view {
    if (is_plainly_normal(word)) return word;
    return copies_.emplace_back(normalize(word, options_.spelling));
  };
  has_shape_ = true;
  pairs_.push_back({normal(pair.from), normal(pair.to)});
  if (on_pair) on_pair(line_number_, others);
}

void PairReader::reject(std::string_view key, std::string_view line) {
  const Message error(shape_.separator != 0 ? "bad_pair_row" : "bad_pair",
                      {{"place", io::file_line(decoder_.name(), line_number_)},
                       {"cause", Message(key, {{"line", quote(line)}})}});
  bad_lines_.push_back({pairs_.size(), line_number_, error});
}

std::vector<Message> PairReader::take_notes() {
  if (ended_) std::exchange(skipped_, {}).report(decoder_.name(), notes_);
  return std::exchange(notes_, {});
}

}  // namespace ladder::wordlist
