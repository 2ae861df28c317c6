// Finds a table's separator, its width and its header.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ladder::wordlist {

/// How far down a header may be.
inline constexpr std::size_t most_title_rows = 20;

struct TableShape {
  char separator = ',';
  std::size_t width = 1;             ///< The cells in a usual row.
  std::vector<std::string> names{};  ///< Empty if there is no header.
  std::size_t rows_above_data = 0;   ///< Titles, and the header as the last of them.
  bool has_counts = false;           ///< Whether a column of numbers lies beside one of text.
};

struct TableHints {
  std::string_view separators;  ///< Those to try; of two that fit as well, the earlier wins.
  bool is_declared = false;     ///< The extension or the user says that this is a table.
  std::string_view column{};    ///< The column that the user asked for.
};

/// Lines from all over `text`, or the whole of it if it is short.
std::string sample_lines(std::string_view text);

/// The one that best splits the first rows; 0 if none splits most of them.
char find_separator(std::string_view text, std::string_view separators);

/// The number from 1 of a column that suits words, if spaces cut `text` into a table with one; or
/// 0.
std::size_t find_spaced_words(std::string_view text);

/// Nothing if no separator splits most rows, unless the table is declared: then it has one column.
std::optional<TableShape> find_table_shape(std::string_view text, const TableHints& hints);

}  // namespace ladder::wordlist
