#include "wordlist/columns.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "wordlist/scan.hpp"
#include "wordlist/word_filter.hpp"

namespace ladder::wordlist {
namespace {

/// Fewer numbers may fall into a pattern by chance.
constexpr std::size_t fewest_for_a_pattern = 10;
constexpr std::size_t handful = 4;

}  // namespace

void Column::observe(std::string_view cell) {
  constexpr std::size_t most_hashes = 256;
  if (cell.empty()) return;
  ++filled_;
  digit_starts_ += is_digit(cell[0]) ? 1 : 0;
  capital_starts_ += is_capital(cell[0]) ? 1 : 0;
  const std::size_t hash = std::hash<std::string_view>{}(cell);
  if (first_hashes_.size() < most_hashes) first_hashes_.push_back(hash);
  if (first_values_.size() <= handful || first_values_.contains(hash)) ++first_values_[hash];
  const auto with_point = parse_number(cell, DecimalMark::point);
  const bool has_mark =
      std::any_of(cell.begin(), cell.end(), [](char byte) { return byte == '.' || byte == ','; });
  const auto with_comma = has_mark ? parse_number(cell, DecimalMark::comma) : with_point;
  if (with_point || with_comma) {
    observe_number(with_point, with_comma, cell);
  } else if (is_ordinal(cell)) {
    ++numbers_;
    ++ordinals_;
  } else {
    if (is_missing_value(cell)) ++missing_;
    if (is_one_token(cell)) ++tokens_;
    const bool has_digit = std::ranges::any_of(cell, is_digit);
    if (has_digit && std::ranges::any_of(cell, is_letter) && !contains(cell, " ")) ++identifiers_;
    if (!has_digit && is_word(cell)) ++words_;
  }
}

void Column::observe_number(std::optional<double> with_point, std::optional<double> with_comma,
                            std::string_view cell) {
  if (!with_comma) {
    ++need_point_;
  } else if (!with_point) {
    ++need_comma_;
  } else if (with_point == with_comma) {
    ++need_no_mark_;
  } else if (two_way_number_.empty()) {
    two_way_number_ = cell;
  }
  const double number = with_point.value_or(with_comma.value_or(0));
  if (numbers_ == 0) first_number_ = last_number_ = number;
  if (number == first_number_ + static_cast<double>(numbers_)) ++in_sequence_;
  rises_ += number > last_number_ ? 1 : 0;
  falls_ += number < last_number_ ? 1 : 0;
  last_number_ = number;
  greatest_ = std::max(greatest_, number);
  sum_ += number;
  ++numbers_;
}

bool Column::is_repetitive() const {
  std::vector<std::size_t> hashes = first_hashes_;
  std::sort(hashes.begin(), hashes.end());
  hashes.erase(std::unique(hashes.begin(), hashes.end()), hashes.end());
  constexpr std::size_t most_labels = 40;
  return hashes.size() <= most_labels && 2 * hashes.size() <= first_hashes_.size();
}

bool Column::is_constant() const {
  const auto prevails = [&](const auto& value) {
    return value.second > 2 && 5 * value.second > 4 * filled_;
  };
  return std::ranges::any_of(first_values_, prevails) ||
         (first_values_.size() <= handful && filled_ >= 50);
}

bool Column::counts_up_from(double first) const {
  return numbers_ >= 3 && in_sequence_ == numbers_ && first_number_ == first;
}

bool Column::looks_like_ranks() const {
  const auto rows = static_cast<double>(numbers_);
  const auto is_near = [&](double seen, double ideal) {
    return std::abs(seen - ideal) <= 1 + rows / 50;
  };
  return numbers_ >= fewest_for_a_pattern && is_near(greatest_, rows) &&
         is_near(sum_ / rows, (rows + 1) / 2);
}

bool Column::rises() const { return falls_ == 0 && rises_ >= fewest_for_a_pattern; }

DecimalMark Column::decimal_mark(DecimalMark usual) const {
  if (need_point_ == need_comma_) return usual;
  return need_point_ > need_comma_ ? DecimalMark::point : DecimalMark::comma;
}

std::string_view Column::doubtful_number() const {
  if (need_point_ != need_comma_ || need_no_mark_ == 0) return {};
  return two_way_number_;
}

void Table::observe(Cells cells) {
  if (columns.size() < cells.size()) columns.resize(cells.size());
  for (std::size_t column = 0; column < cells.size(); ++column) {
    columns[column].observe(cells[column]);
  }
}

}  // namespace ladder::wordlist
