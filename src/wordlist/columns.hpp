// What the columns of a table hold. Rows of text and JSON records are both tables here.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/rows.hpp"
#include "wordlist/number.hpp"

namespace ladder::wordlist {

using io::cell_at;
using io::Cells;

/// What has been seen in one column.
class Column {
 public:
  void observe(std::string_view cell);

  /// "nan" and "null" are gaps among numbers, but words where they outnumber them.
  [[nodiscard]] bool holds_numbers() const {
    return numbers_ >= missing_ && 2 * numbers_ > filled_ - missing_;
  }
  /// Most cells are single tokens, and not numbers.
  [[nodiscard]] bool holds_words() const { return 2 * tokens_ > filled_; }
  [[nodiscard]] bool holds_text() const { return filled_ > 0 && !holds_numbers(); }
  /// The same few values over and over, as parts of speech are.
  [[nodiscard]] bool is_repetitive() const;
  /// One value nearly all the way down, or a handful in a long column.
  [[nodiscard]] bool is_constant() const;
  /// Most cells mix letters and digits, as "s1" and "q7Lm2" do.
  [[nodiscard]] bool holds_identifiers() const { return 2 * identifiers_ > filled_; }
  /// Most cells could be kept as words, and they are not all the same.
  [[nodiscard]] bool suits_words() const { return 2 * words_ > filled_ && !is_constant(); }
  /// Whether its numbers go up by one from `first`, as line numbers do.
  [[nodiscard]] bool counts_up_from(double first) const;
  /// Whether its N numbers are spread evenly from 1 to about N, as ranks are and counts never.
  [[nodiscard]] bool looks_like_ranks() const;
  /// Whether many numbers rise down the page and none falls.
  [[nodiscard]] bool rises() const;
  /// Most cells start with a digit, as dates do.
  [[nodiscard]] bool starts_with_digits() const { return 2 * digit_starts_ > filled_; }
  /// Of several cells, just one starts with a capital.
  [[nodiscard]] bool has_one_capital() const { return filled_ > 2 && capital_starts_ == 1; }
  [[nodiscard]] bool holds_ordinals() const { return 2 * ordinals_ > filled_; }

  /// The one that makes sense of more cells. If both do as well, `usual`.
  [[nodiscard]] DecimalMark decimal_mark(DecimalMark usual) const;
  /// A cell such as "1,234", if no other cell shows which mark is the decimal one and that changes
  /// the order. Otherwise empty.
  [[nodiscard]] std::string_view doubtful_number() const;

 private:
  void observe_number(std::optional<double> with_point, std::optional<double> with_comma,
                      std::string_view cell);

  std::size_t filled_ = 0;
  std::size_t missing_ = 0;
  std::size_t tokens_ = 0;
  std::size_t words_ = 0;
  std::size_t identifiers_ = 0;
  std::size_t numbers_ = 0;
  std::size_t ordinals_ = 0;
  std::size_t need_point_ = 0;
  std::size_t need_comma_ = 0;
  std::size_t need_no_mark_ = 0;
  std::size_t in_sequence_ = 0;
  std::size_t digit_starts_ = 0;
  std::size_t capital_starts_ = 0;
  std::size_t rises_ = 0;
  std::size_t falls_ = 0;
  double first_number_ = 0;
  double last_number_ = 0;
  double greatest_ = 0;
  double sum_ = 0;
  std::string two_way_number_;
  std::vector<std::size_t> first_hashes_;
  std::map<std::size_t, std::size_t> first_values_;  ///< How often each of the first few comes.
};

struct Table {
  std::vector<Column> columns{};
  std::vector<std::string> names{};  ///< Empty if there is no header.
  const char* at = nullptr;          ///< Where it starts in the document.
  /// Whether the first column wins when several hold words, as it does before a tab.
  bool first_is_headword = false;
  bool is_json = false;
  DecimalMark usual_mark = DecimalMark::point;

  void observe(Cells cells);
};

}  // namespace ladder::wordlist
