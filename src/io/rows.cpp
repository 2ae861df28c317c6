#include "io/rows.hpp"

#include <algorithm>

#include "text/scan.hpp"

namespace ladder::io {

char declared_separator(std::string_view text) {
  text::take_while(text, text::is_blank);
  if (text.starts_with('"')) text.remove_prefix(1);
  return text.size() > 4 && text::lower_ascii(text.substr(0, 4)) == "sep=" &&
                 text::contains(",;\t|", text.substr(4, 1))
             ? text[4]
             : '\0';
}

Rows::Rows(std::string_view text, char separator) : rest_(text), separator_(separator) {
  if (declared_separator(text) != 0) text::take_line(rest_);
}

bool Rows::next() {
  follows_gap_ = false;
  while (!rest_.empty()) {
    if (at_comment()) {
      const std::string_view comment = text::trim(text::take_line(rest_));
      if (on_comment) on_comment(comment);
      continue;
    }
    take_row();
    if (!cells_.empty() || is_too_wide_) return true;
    follows_gap_ = true;
  }
  return false;
}

bool Rows::at_comment() const {
  std::string_view line = rest_;
  text::take_while(line, [](char byte) { return byte == ' '; });
  if (!text::is_comment(line)) return false;
  if (line[0] != '#' || !text::contains(",;\t|", {&separator_, 1})) return true;
  text::take_until(line, [&](char byte) { return byte == ' ' || ends_cell(byte); });
  return !line.starts_with(separator_);
}

void Rows::take_row() {
  cells_.clear();
  unescaped_.clear();
  has_open_quote_ = is_too_wide_ = false;
  const char* start = rest_.data();
  for (;;) {
    const std::string_view cell = text::trim(take_cell());
    if (cells_.size() == max_columns) {
      is_too_wide_ |= !cell.empty();
    } else if (separator_ != ' ' || !cell.empty()) {
      cells_.push_back(cell);
    }
    if (rest_.empty() || text::is_line_end(rest_[0])) break;
    rest_.remove_prefix(1);
  }
  text_ = text::trim({start, static_cast<std::size_t>(rest_.data() - start)});
  text::take_line(rest_);
  while (!cells_.empty() && cells_.back().empty()) cells_.pop_back();
}

std::string_view Rows::take_cell() {
  text::take_while(rest_, [](char byte) { return byte == ' '; });
  std::string_view cell;
  if (separator_ != ' ' && rest_.starts_with('"') && take_quoted(cell)) return cell;
  return text::take_until(rest_, [&](char byte) { return ends_cell(byte); });
}

bool Rows::take_quoted(std::string_view& cell) {
  std::size_t close = rest_.find('"', 1);
  while (close != std::string_view::npos && rest_.substr(close + 1).starts_with('"')) {
    close = rest_.find('"', close + 2);
  }
  cell = rest_.substr(1, close - 1);
  std::string_view after = rest_.substr(1 + cell.size());
  if (close != std::string_view::npos) after.remove_prefix(1);
  text::take_while(after, [](char byte) { return byte == ' '; });

  const bool closes = close != std::string_view::npos && (after.empty() || ends_cell(after[0]));
  const bool spans_lines = std::any_of(cell.begin(), cell.end(), text::is_line_end);
  // Rows that were swallowed show that this is the word `"`, and the later one is no partner.
  const bool is_stray = spans_lines && (separator_ == '\t' ? text::contains(cell, "\t")
                                                           : cell.starts_with(separator_));
  if (!closes || is_stray) {
    has_open_quote_ |= spans_lines || close == std::string_view::npos;
    return false;
  }
  rest_ = after;
  if (text::contains(cell, "\"")) {
    std::string& plain = unescaped_.emplace_back();
    for (std::size_t at = 0; at < cell.size(); at += cell[at] == '"' ? 2 : 1) plain += cell[at];
    cell = plain;
  }
  return true;
}

bool Rows::ends_cell(char byte) const {
  return byte == separator_ || text::is_line_end(byte) || (separator_ == ' ' && byte == '\t');
}

}  // namespace ladder::io
