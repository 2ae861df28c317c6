#include "wordlist/row_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <numeric>
#include <string>
#include <vector>

#include "text/unicode.hpp"
#include "wordlist/headings.hpp"

namespace ladder::wordlist {
namespace {

/// Columns, by number from 0.
using Choices = std::vector<std::size_t>;

template <class Test>
Choices columns_where(const Table& table, Test test) {
  Choices choices(table.columns.size());
  std::iota(choices.begin(), choices.end(), 0);
  std::erase_if(choices, [&](std::size_t column) { return !test(column); });
  return choices;
}

bool is_named(const Table& table, std::size_t column) {
  return column < table.names.size() && !table.names[column].empty();
}

Heading heading_at(const Table& table, std::size_t column) {
  return is_named(table, column) ? heading_of(table.names[column]) : Heading::unknown;
}

void keep_best_headings(const Table& table, Choices& choices) {
  Heading best = Heading::other;
  for (const std::size_t column : choices) best = std::min(best, heading_at(table, column));
  std::erase_if(choices, [&](std::size_t column) { return heading_at(table, column) != best; });
}

std::string label(const Table& table, std::size_t column) {
  return is_named(table, column) ? text::quote(table.names[column]) : std::to_string(column + 1);
}

std::string labels(const Table& table, const Choices& choices) {
  constexpr std::size_t most_shown = 8;
  std::string list;
  for (std::size_t at = 0; at < std::min(choices.size(), most_shown); ++at) {
    list += (at > 0 ? ", " : "") + label(table, choices[at]);
  }
  return choices.size() > most_shown ? list + ", …" : list;
}

std::string all_labels(const Table& table) {
  return labels(table, columns_where(table, [](std::size_t) { return true; }));
}

std::size_t find_asked_column(const Table& table, std::string_view asked,
                              const Document& document) {
  std::size_t number = 0;
  if (is_all_digits(asked)) std::from_chars(asked.data(), asked.data() + asked.size(), number);
  if (number >= 1 && number <= table.columns.size()) return number - 1;
  Choices named = columns_where(table, [&](std::size_t column) {
    return is_named(table, column) && is_same_name(asked, table.names[column]);
  });
  if (named.size() > 1) {
    std::erase_if(named, [&](std::size_t column) { return table.names[column] != asked; });
    if (named.size() != 1) {
      refuse({"column_ambiguous",
              "{place}: several columns are called {column}; give {--column} a number",
              document.locate(table.at), text::quote(asked)});
    }
  }
  if (named.empty()) {
    refuse({"no_column", "{place}: there is no column {column}; give {--column} one of {known}",
            document.locate(table.at), text::quote(asked), all_labels(table)});
  }
  return named.front();
}

/// The remedy when any of the columns in `known` may hold the words.
Message name_a_column(const Table& table, const std::string& known) {
  if (!table.names.empty()) return {"name_column", "give {--column} one of {known}", known};
  if (table.is_json) {
    return {"name_column_or_join",
            "give {--column} one of {known}, or join the arrays if every cell is a word", known};
  }
  return {"name_column_or_format",
          "give {--column} one of {known}, or use {--dict-format words} if every cell is a word",
          known};
}

std::size_t choose_word_column(const Table& table, EntrySink& sink) {
  const Document& document = sink.document();
  if (table.columns.size() == 1 && heading_at(table, 0) != Heading::other) return 0;
  Choices choices = columns_where(table, [&](std::size_t column) {
    const Heading heading = heading_at(table, column);
    if (heading == Heading::word) return true;
    if (is_word_heading(heading)) return table.columns[column].holds_text();
    return heading == Heading::unknown && table.columns[column].holds_words();
  });
  keep_best_headings(table, choices);
  if (choices.size() == 1 && is_word_heading(heading_at(table, choices[0]))) return choices[0];

  if (table.first_is_headword && table.names.empty()) {
    const bool all_numbers = std::none_of(table.columns.begin(), table.columns.end(),
                                          [](const Column& column) { return column.holds_text(); });
    if (all_numbers || table.columns[0].holds_text()) {
      if (all_numbers || choices.size() > 1) {
        sink.note(
            {"first_column_read",
             "{file}: only the word before each line's first tab is read; {remedy}", document.name,
             document.remedy(
                 {"pick_column_or_all",
                  "{--column} picks another column, and {--dict-format words} reads them all"})});
      }
      return 0;
    }
  }
  Choices varied = choices;
  std::erase_if(varied, [&](std::size_t column) { return table.columns[column].is_repetitive(); });
  if (!varied.empty()) choices = varied;
  const Choices texts = columns_where(table, [&](std::size_t column) {
    return table.columns[column].holds_text() && heading_at(table, column) != Heading::other;
  });
  if (choices.empty() && texts.size() == 1) choices = texts;
  if (choices.size() != 1) {
    const std::string known = choices.empty() ? all_labels(table) : labels(table, choices);
    refuse({"unclear_column", "{place}: cannot tell which column holds the words; {remedy}",
            document.locate(table.at), document.remedy(name_a_column(table, known))});
  }
  if (texts.size() > 1) {
    sink.note({"word_column_chosen", "{file}: the words are taken from column {column}; {remedy}",
               document.name, label(table, choices[0]),
               document.remedy({"pick_column", "{--column} picks another"})});
  }
  return choices[0];
}

/// Counts seldom go 1, 2, 3 down the page; line numbers and ids do.
bool numbers_the_rows(const Table& table, std::size_t column, std::size_t word_column) {
  const Column& seen = table.columns[column];
  return seen.holds_ordinals() || seen.looks_like_ranks() || seen.counts_up_from(0) ||
         (column < word_column && seen.counts_up_from(1));
}

std::optional<std::size_t> choose_count_column(const Table& table, std::size_t word_column,
                                               EntrySink& sink) {
  Choices choices = columns_where(table, [&](std::size_t column) {
    const Heading heading = heading_at(table, column);
    return column != word_column && table.columns[column].holds_numbers() &&
           heading >= Heading::count && heading != Heading::other;
  });
  if (choices.empty()) return {};
  const std::string_view file = sink.document().name;
  keep_best_headings(table, choices);
  if (heading_at(table, choices[0]) == Heading::unknown) {
    const Choices numeric = choices;
    std::erase_if(choices,
                  [&](std::size_t column) { return numbers_the_rows(table, column, word_column); });
    if (choices.size() != 1) {
      const Message cause = choices.empty()
                                ? Message("column_numbers_rows", "a column only numbers the rows")
                                : Message("several_number_columns", "several columns hold numbers");
      sink.note({"no_count_column",
                 "{file}: {cause} ({columns}), so all words are equally familiar; head a column "
                 "'count' or 'rank' to use it",
                 file, cause, labels(table, numeric)});
      return {};
    }
    if (table.columns[choices[0]].rises()) {
      sink.note({"counts_rise",
                 "{file}: column {column} is read as counts, so the last words are the most "
                 "familiar; if it holds ranks, head it 'rank'",
                 file, label(table, choices[0])});
      return choices[0];
    }
    if (!is_named(table, choices[0])) return choices[0];
  } else if (choices.size() == 1) {
    return choices[0];
  }
  sink.note({"count_column_chosen", "{file}: familiarity is taken from column {column}", file,
             label(table, choices[0])});
  return choices[0];
}

}  // namespace

RowReader::RowReader(const Table& table, std::string_view asked, EntrySink& sink)
    : sink_(&sink),
      word_(asked.empty() ? choose_word_column(table, sink)
                          : find_asked_column(table, asked, sink.document())),
      count_(choose_count_column(table, word_, sink)) {
  if (!count_) return;
  const Column& counts = table.columns[*count_];
  is_rank_ = heading_at(table, *count_) == Heading::rank;
  mark_ = counts.decimal_mark(table.usual_mark);
  if (const std::string_view doubtful = counts.doubtful_number(); !doubtful.empty()) {
    sink.note({"counts_doubtful",
               "{file}: counts such as {count} are read as {number}; if that is wrong, save them "
               "as plain digits",
               sink.document().name, text::quote(doubtful),
               fmt::format("{}", parse_number(doubtful, mark_).value_or(0))});
  }
}

std::optional<double> RowReader::count_in(Cells cells) const {
  if (!count_) return {};
  const std::optional<double> count = parse_number(cell_at(cells, *count_), mark_);
  return count && is_rank_ ? -*count : count;
}

void RowReader::read(Cells cells, const char* at) {
  const std::string_view word = cell_at(cells, word_);
  if (word.empty()) {
    wordless_.add(at);
    return;
  }
  const std::optional<double> count = count_in(cells);
  if (count_ && !count && is_word(word)) uncounted_.add(at);
  sink_->add(word, at, count);
}

void RowReader::finish() {
  const Document& document = sink_->document();
  const auto rows_have = [](const RowTally& tally) {
    return tally.rows == 1 ? Message("row_has", "1 row has")
                           : Message("rows_have", "{count} rows have", tally.rows);
  };
  const auto first_line = [&](const RowTally& tally) {
    return 1 + count_line_ends({document.text.data(), tally.first});
  };
  if (wordless_.rows > 0) {
    sink_->note({"rows_without_word", "{file}: {rows} no word (first on line {line})",
                 document.name, rows_have(wordless_), first_line(wordless_)});
  }
  if (uncounted_.rows > 0) {
    sink_->note({"rows_without_count",
                 "{file}: {rows} no count that can be read, so its word counts as the rarest "
                 "(first on line {line})",
                 document.name, rows_have(uncounted_), first_line(uncounted_)});
  }
}

}  // namespace ladder::wordlist
