#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "wordlist/columns.hpp"
#include "wordlist/entry_sink.hpp"

namespace ladder::wordlist {

/// Chooses a table's columns of words and of counts, then takes those from each row.
class RowReader {
 public:
  /// `asked` is the name or number of the words' column, or empty. Throws Error if it is in doubt.
  RowReader(const Table& table, std::string_view asked, EntrySink& sink);

  [[nodiscard]] std::size_t word_column() const { return word_; }
  [[nodiscard]] std::optional<std::size_t> count_column() const { return count_; }
  [[nodiscard]] std::optional<double> count_in(Cells cells) const;

  void read(Cells cells, const char* at);
  /// Call after the last row: it tells the user of counts that were unreadable.
  void finish();

 private:
  EntrySink* sink_;
  std::size_t word_;
  std::optional<std::size_t> count_;
  DecimalMark mark_ = DecimalMark::point;
  bool is_rank_ = false;
  std::size_t uncounted_rows_ = 0;
  const char* first_uncounted_ = nullptr;
};

/// Throws Error if a column was asked for, of a list that has none.
void refuse_columns(const Document& document, std::string_view column, const ReadOptions& options);

}  // namespace ladder::wordlist
