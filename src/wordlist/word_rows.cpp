#include "wordlist/word_rows.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "io/cell_guard.hpp"
#include "text/unicode.hpp"
#include "wordlist/layouts.hpp"
#include "wordlist/number.hpp"

namespace ladder::wordlist {
namespace {

/// The mark that makes sense of more of a column's numbers. If both do as well, it is the comma
/// between semicolons and otherwise the point, with a note if the order depends on it.
DecimalMark decimal_mark(const WordRows& rows, std::size_t column, EntrySink& sink) {
  using enum DecimalMark;
  std::ptrdiff_t lead_of_point = 0;
  bool has_plain_number = false;
  std::string doubtful;
  rows.for_each([&](Cells cells, std::string_view) {
    const std::string_view cell = cell_at(cells, column);
    const auto with_point = parse_number(cell, point);
    const auto with_comma = parse_number(cell, comma);
    lead_of_point += (with_point ? 1 : 0) - (with_comma ? 1 : 0);
    has_plain_number |= with_point && with_point == with_comma;
    if (with_point && with_comma && with_point != with_comma && doubtful.empty()) doubtful = cell;
  });
  if (lead_of_point != 0) return lead_of_point > 0 ? point : comma;
  const DecimalMark mark = rows.separator == ';' ? comma : point;
  if (doubtful.empty() || !has_plain_number) return mark;
  const std::string number = fmt::format("{}", parse_number(doubtful, mark).value_or(0));
  sink.note({"counts_doubtful",
             {{"file", sink.document.name}, {"count", quote(doubtful)}, {"number", number}}});
  return mark;
}

/// Spaces part cells, but also the words of "ice cream 12": the word's cell takes the extra ones.
std::vector<std::string_view> rejoin_word(Cells cells, std::size_t word, std::size_t width) {
  const std::size_t last = word + cells.size() - width;
  std::vector<std::string_view> joined(cells.begin(), cells.end());
  joined[word] = {cells[word].begin(), cells[last].end()};
  std::ranges::copy(cells.subspan(last + 1), &joined[word] + 1);
  joined.resize(width);
  return joined;
}

/// Whether a row has a cell in each column that is read. Throws Error if a headed one has too many.
bool fits_columns(Cells cells, std::string_view row, const WordRows& rows,
                  const ChosenColumns& chosen, const Document& document) {
  if (rows.separator == ' ') {
    const auto is_numeric = [](auto cell) { return is_number(cell) || is_ordinal(cell); };
    if (cells.size() != rows.width) return false;
    if (!chosen.count) return std::ranges::any_of(cells, is_numeric);
    return is_number(cells[*chosen.count]) || is_missing_value(cells[*chosen.count]);
  }
  // A stray separator does no harm in a last column that holds neither word nor count.
  const bool last_is_read = chosen.word + 1 == rows.width || chosen.count == rows.width - 1;
  if (cells.size() <= rows.width || !last_is_read || rows.separator == '\t') return true;
  if (rows.header.empty() || rows.width == 1) return false;
  refuse({"too_many_cells",
          {{"place", document.locate(row.data())},
           {"cells", cells.size()},
           {"width", rows.width},
           {"separator", std::string(1, rows.separator)}}});
}

}  // namespace

void read_word_rows(WordRows rows, std::string_view asked, EntrySink& sink) {
  ColumnSampler sampler;
  const char* last_row = nullptr;
  rows.for_each([&](Cells cells, std::string_view row) {
    last_row = row.data();
    if (rows.at == nullptr) rows.at = last_row;
    if (rows.separator == ' ' && cells.size() != rows.width) return;
    sampler.add(cells.first(std::min(cells.size(), rows.width)));
  });
  if (last_row == nullptr) return;
  rows.columns = sampler.columns(std::max<std::size_t>(rows.header.size(), 1));
  const ChosenColumns chosen = choose_columns(rows, asked, sink);
  // A last row may total the counts or, in a table with none, the last column.
  const std::size_t summed = chosen.count.value_or(rows.columns.size() - 1);
  const DecimalMark mark = chosen.count ? decimal_mark(rows, summed, sink) : DecimalMark::point;

  double sum = 0;
  std::size_t uncounted = 0;
  const char* first_uncounted = nullptr;
  rows.for_each([&](Cells cells, std::string_view row) {
    if (rows.separator == ' ' && cells.size() == 1) return sink.add(row, row.data());
    std::vector<std::string_view> joined;
    if (rows.separator == ' ' && cells.size() > rows.width) {
      cells = joined = rejoin_word(cells, chosen.word, rows.width);
    }
    std::string_view word = cell_at(cells, chosen.word);
    if (!rows.header.empty()) word = io::unguarded(word);
    std::optional<double> count = parse_number(cell_at(cells, summed), mark);
    // "total" is a word too, so its count must be that of all the others, give or take rounding.
    const bool is_total = row.data() == last_row && !row.empty() && count &&
                          is_one_of(lower_ascii(word), "total totals sum summe gesamt") &&
                          std::abs(*count - sum) <= std::abs(sum) / 100;
    if (is_total || !fits_columns(cells, row, rows, chosen, sink.document)) {
      return sink.skip(SkipReason::irregular, row);
    }
    sum += count.value_or(0);
    if (word.empty()) {
      return sink.skip(SkipReason::wordless, fmt::to_string(fmt::join(cells, ",")));
    }
    if (!chosen.count) count.reset();
    if (count && chosen.count_is_rank) count = -*count;
    if (chosen.count && !count && is_word(word) && uncounted++ == 0) first_uncounted = row.data();
    std::string meaning(chosen.meaning ? cell_at(cells, *chosen.meaning) : "");
    if (chosen.meaning == rows.header.size() - 1 && rows.separator != '\t') {
      // Its commas were not put in quotation marks.
      for (std::size_t at = rows.header.size(); at < cells.size(); ++at) {
        meaning += fmt::format("{} {}", rows.separator, cells[at]);
      }
    }
    sink.add(word, row.data(), count, meaning);
  });
  if (uncounted == 0) return;
  sink.note({"rows_without_count",
             {{"place", sink.document.locate(first_uncounted)}, {"rows", uncounted}}});
}

void read_table(EntrySink& sink, const TableShape& shape) {
  const Document& document = sink.document;
  // Where there is no header, `"` may be one of the words that were counted.
  const bool is_quoted = shape.separator != '\t' && (!shape.header.empty() || !shape.has_counts());
  Skipped skipped;
  const auto for_each = [&](const WordRows::Visit& visit) {
    skipped = {};
    TableShape rest = shape;
    for (io::Rows rows(document.text, shape.separator); next_data_row(rows, rest, skipped);) {
      sink.ticker.tick();
      if (rows.is_too_wide()) {
        fail(Error::Kind::limit, {"row_too_wide",
                                  {{"place", document.locate(rows.text().data())},
                                   {"limit", io::max_columns},
                                   {"remedy", document.remedy({"use_commas"})}}});
      }
      if (rows.has_open_quote() && is_quoted) {
        refuse({"open_quote",
                {{"place", document.locate(rows.text().data())},
                 {"remedy", document.remedy({"close_quote"})}}});
      }
      visit(rows.cells(), rows.text());
    }
  };
  const std::size_t width = std::max(shape.width, shape.header.size());
  read_word_rows({for_each, shape.header, nullptr, shape.separator, width}, sink.options.column,
                 sink);
  sink.reading.skipped.add(skipped);
}

}  // namespace ladder::wordlist
