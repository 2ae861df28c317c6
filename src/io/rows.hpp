#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ladder::io {

inline constexpr std::size_t max_columns = 4096;

/// A row's cells, trimmed.
using Cells = std::span<const std::string_view>;

/// Empty past the end of a short row.
inline std::string_view cell_at(Cells cells, std::size_t column) {
  return column < cells.size() ? cells[column] : std::string_view{};
}

/// The separator that Excel's first line, such as "sep=;", names; or 0.
char declared_separator(std::string_view text);

/// Cuts text into rows of cells, passing over comments, a "sep=" line and rows with nothing in
/// them. A line such as "#N/A,cord" or "#1,cold" is a row.
///
/// Quoting is that of RFC 4180, but a cell whose quotation marks do not pair up is taken as it
/// stands, since frequency lists count `"` as a word. A separator of ' ' means any run of spaces
/// and tabs, with no quoting.
///
/// No packaged parser fits: libfccp fixes the columns at compile time and allows no line break in
/// a cell, and libcsv gives no positions and is one more library to load at every start.
class Rows {
 public:
  Rows(std::string_view text, char separator);

  /// Hears each comment. May be empty.
  std::function<void(std::string_view)> on_comment;

  /// Moves to the next row; false at the end.
  bool next();

  /// Without the empty cells at the row's end. Valid until the next row.
  [[nodiscard]] Cells cells() const { return cells_; }
  /// The row as it is written, trimmed.
  [[nodiscard]] std::string_view text() const { return text_; }
  /// Whether an empty row came just before this one.
  [[nodiscard]] bool follows_gap() const { return follows_gap_; }
  /// Whether a quotation mark opens a cell and nothing closes it.
  [[nodiscard]] bool has_open_quote() const { return has_open_quote_; }
  /// Whether cells past `max_columns` were dropped.
  [[nodiscard]] bool is_too_wide() const { return is_too_wide_; }

 private:
  [[nodiscard]] bool at_comment() const;
  void take_row();
  std::string_view take_cell();
  bool take_quoted(std::string_view& cell);
  [[nodiscard]] bool ends_cell(char byte) const;

  std::string_view rest_;
  char separator_;
  std::vector<std::string_view> cells_;
  std::deque<std::string> unescaped_;
  std::string_view text_;
  bool follows_gap_ = false;
  bool has_open_quote_ = false;
  bool is_too_wide_ = false;
};

}  // namespace ladder::io
