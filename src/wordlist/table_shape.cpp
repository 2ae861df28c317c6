#include "wordlist/table_shape.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "io/rows.hpp"
#include "wordlist/columns.hpp"
#include "wordlist/headings.hpp"
#include "wordlist/scan.hpp"
#include "wordlist/word_filter.hpp"

namespace ladder::wordlist {
namespace {

constexpr std::size_t sample_bytes = std::size_t{64} << 10;

/// How well one separator cuts some rows.
struct SeparatorFit {
  char separator = ',';
  std::size_t width = 1;
  std::size_t score = 0;  ///< 0 if it does not fit.
  Table table{};
};

bool has_counts(const Table& table) {
  const auto& columns = table.columns;
  return std::any_of(columns.begin(), columns.end(), std::mem_fn(&Column::holds_numbers)) &&
         std::any_of(columns.begin(), columns.end(), std::mem_fn(&Column::holds_text));
}

/// A row scores once for having the usual width, and once for starting with a single token.
SeparatorFit try_separator(std::string_view sample, char separator) {
  std::map<std::size_t, std::size_t> rows_of_width;
  std::size_t split = 0;
  std::size_t unsplit = 0;
  std::size_t clean_starts = 0;
  for (io::Rows rows(sample, separator); rows.next();) {
    const Cells cells = rows.cells();
    if (cells.empty()) continue;
    const bool starts_clean = is_one_token(cells[0]) || is_number(cells[0]);
    // "cold," has an empty second cell.
    if (cells.size() > 1 || (separator != ' ' && rows.text().ends_with(separator))) {
      ++split;
      ++rows_of_width[cells.size()];
      if (starts_clean) ++clean_starts;
    } else if (split > 0 || (starts_clean && !rows.follows_gap())) {
      ++unsplit;  // Titles above the table do not count.
    }
  }
  if (split <= unsplit) return {};
  SeparatorFit fit{separator};
  for (const auto& [width, rows] : rows_of_width) {
    if (rows < fit.score || (rows == fit.score && separator == ' ')) continue;
    fit.width = width;
    fit.score = rows;
  }
  for (io::Rows rows(sample, separator); rows.next();) {
    if (rows.cells().size() == fit.width) fit.table.observe(rows.cells());
  }
  // Spaces part the words of any sentence. Only even rows with numbers in them make a table.
  if (separator == ' ' && (2 * fit.score <= split || !has_counts(fit.table))) return {};
  fit.score += clean_starts;
  return fit;
}

SeparatorFit best_fit(std::string_view sample, std::string_view separators) {
  const char declared = io::declared_separator(sample);
  if (declared != 0 && separators.size() > 1) separators = {&declared, 1};
  SeparatorFit best;
  for (const char separator : separators) {
    SeparatorFit fit = try_separator(sample, separator);
    if (fit.score > best.score) best = std::move(fit);
  }
  return best;
}

/// Tells a header from a row of data. A row of data may itself start with the word "word".
class HeaderFinder {
 public:
  HeaderFinder(const SeparatorFit& fit, const TableHints& hints) : fit_(&fit), hints_(&hints) {}

  void find(std::string_view text, TableShape& shape) const {
    bool seen_data = false;
    io::Rows rows(text, fit_->separator);
    for (std::size_t row = 1; row <= most_title_rows && rows.next(); ++row) {
      const Cells cells = rows.cells();
      if (fit_->separator == ' ' && cells.size() != fit_->width) continue;
      const bool is_on_top = !seen_data || (rows.follows_gap() && fit_->width > 1);
      const bool is_sure = is_sure_header(cells, is_on_top);
      if (is_sure || (!seen_data && (is_likely_header(cells) || stands_out(cells)))) {
        shape.names.assign(cells.begin(), cells.end());
        shape.rows_above_data = row;
        if (is_sure) return;
      } else {
        seen_data |= cells.size() >= std::min<std::size_t>(2, fit_->width) &&
                     std::any_of(cells.begin(), cells.end(), is_word);
      }
    }
  }

 private:
  static bool is_known(std::string_view cell) {
    return !is_long(cell) && heading_of(cell) != Heading::unknown;
  }

  [[nodiscard]] bool holds_numbers(std::size_t column) const {
    return column < fit_->table.columns.size() && fit_->table.columns[column].holds_numbers();
  }

  /// How many cells in columns of numbers pass `test`.
  template <class Test>
  [[nodiscard]] std::size_t count_over_numbers(Cells cells, Test test) const {
    std::size_t count = 0;
    for (std::size_t column = 0; column < cells.size(); ++column) {
      if (holds_numbers(column) && test(cells[column])) ++count;
    }
    return count;
  }

  static bool is_numeric(std::string_view cell) { return is_number(cell) || is_ordinal(cell); }

  /// Whether a cell is a heading, and not an unreadable count such as "n/a", "#REF!" or "about 12".
  static bool is_label(std::string_view cell) {
    if (is_known(cell)) return true;
    if (is_missing_value(cell) || is_one_of(lower_ascii(cell), "inf infinity")) return false;
    const bool starts_with_letter =
        is_letter(cell[0]) || (is_high(cell[0]) && !is_wide_digit(cell));
    return starts_with_letter && !(is_digit(cell.back()) && contains(cell, " "));
  }

  static bool is_wide_digit(std::string_view text) {
    return text.substr(0, 3) >= "０" && text.substr(0, 3) <= "９";
  }

  [[nodiscard]] bool labels_numbers(Cells cells) const {
    return count_over_numbers(cells, is_label) > 0;
  }

  /// Whether a row names the words' column, and has a second sign of being a header.
  [[nodiscard]] bool is_sure_header(Cells cells, bool is_on_top) const {
    if (cells.size() < std::min<std::size_t>(2, fit_->width)) return false;
    if (!hints_->column.empty() && !is_all_digits(hints_->column)) {
      return std::any_of(
                 cells.begin(), cells.end(),
                 [&](std::string_view cell) { return is_same_name(hints_->column, cell); }) &&
             (is_on_top || labels_numbers(cells));
    }
    const bool names_words = std::any_of(cells.begin(), cells.end(), [&](std::string_view cell) {
      const Heading heading = heading_of(cell);
      return heading <= Heading::like_word || (is_word_heading(heading) && fit_->width > 1 &&
                                               std::none_of(cells.begin(), cells.end(), is_long));
    });
    if (!names_words) return false;
    if (labels_numbers(cells)) return true;
    if (!is_on_top || count_over_numbers(cells, is_numeric) > 0) return false;
    return std::count_if(cells.begin(), cells.end(), is_known) > 1 ||
           (hints_->is_declared && cells.size() >= fit_->width &&
            std::none_of(cells.begin(), cells.end(), is_long));
  }

  /// Whether a row has text above numbers, or a heading such as "definition" after its first cell.
  [[nodiscard]] bool is_likely_header(Cells cells) const {
    if (cells.size() < 2 || count_over_numbers(cells, is_numeric) > 0) return false;
    const auto is_heading = [](std::string_view cell) { return is_word(cell) && is_known(cell); };
    return labels_numbers(cells) ||
           (hints_->is_declared && std::any_of(cells.begin() + 1, cells.end(), is_heading));
  }

  /// Whether a row is unlike those below: blank above an index, as pandas and R write it; a heading
  /// above dates; or the only row with capitals.
  [[nodiscard]] bool stands_out(Cells cells) const {
    const std::vector<Column>& columns = fit_->table.columns;
    if (!hints_->is_declared || cells.size() < 2 || cells.size() != columns.size()) return false;
    if (count_over_numbers(cells, is_numeric) > 0) return false;
    if (cells[0].empty()) return holds_numbers(0);
    bool all_capitals = true;
    for (std::size_t at = 0; at < cells.size(); ++at) {
      if (columns[at].starts_with_digits() && is_word(cells[at]) && is_known(cells[at]))
        return true;
      all_capitals &=
          !cells[at].empty() && is_capital(cells[at][0]) && columns[at].has_one_capital();
    }
    return all_capitals;
  }

  /// Whether a cell is more like a definition than a heading.
  static bool is_long(std::string_view cell) {
    return is_prose(cell) || std::count(cell.begin(), cell.end(), ' ') > 2;
  }

  const SeparatorFit* fit_;
  const TableHints* hints_;
};

}  // namespace

std::string sample_lines(std::string_view text) {
  if (text.size() <= sample_bytes) return std::string(text);
  constexpr std::size_t windows = 64;
  std::string sample;
  for (std::string_view piece : text::cut_between_lines(text, text.size() / windows)) {
    for (const std::size_t full = sample.size() + sample_bytes / windows;
         sample.size() < full && !piece.empty();) {
      sample.append(take_line(piece).substr(0, sample_bytes)).push_back('\n');
    }
  }
  return sample;
}

char find_separator(std::string_view text, std::string_view separators) {
  const SeparatorFit fit = best_fit(text.substr(0, text.find('\n', sample_bytes)), separators);
  return fit.score == 0 ? '\0' : fit.separator;
}

std::size_t find_spaced_words(std::string_view text) {
  const std::vector<Column> columns = try_separator(sample_lines(text), ' ').table.columns;
  const auto found = std::ranges::find_if(columns, &Column::suits_words);
  return found == columns.end() ? 0 : static_cast<std::size_t>(found - columns.begin()) + 1;
}

std::optional<TableShape> find_table_shape(std::string_view text, const TableHints& hints) {
  SeparatorFit fit = best_fit(sample_lines(text), hints.separators);
  if (fit.score == 0) {
    if (!hints.is_declared) return {};
    // Cells with line breaks in them make sense only when read from the top.
    fit = best_fit(text.substr(0, sample_bytes), hints.separators);
    // With no separator, a line is one cell.
    if (fit.score == 0) fit.separator = '\0';
  }
  TableShape shape{.separator = fit.separator, .width = fit.width};
  shape.has_counts = has_counts(fit.table);
  HeaderFinder(fit, hints).find(text, shape);
  return shape;
}

}  // namespace ladder::wordlist
