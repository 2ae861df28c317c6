// Reads back each form that a pack is written in. The readers throw only the cause of a fault;
// `read_pack` adds the file and the remedy.
#include <algorithm>

#include "base/fail.hpp"
#include "report/games.hpp"
#include "report/html.hpp"
#include "report/pack.hpp"
#include "text/unicode.hpp"
#include "wordlist/rows.hpp"

namespace ladder::report {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Removes everything up to the end of the first `mark`. False, and no change, if there is none.
bool skip_past(std::string_view& text, std::string_view mark) {
  const std::size_t at = text.find(mark);
  if (at != nowhere) text.remove_prefix(at + mark.size());
  return at != nowhere;
}

std::string_view up_to(std::string_view text, char end) { return text.substr(0, text.find(end)); }

/// A puzzle's line is "LABEL FROM → TO (par …)". Its answer is indented.
Pairs pairs_in_text(std::string_view text) {
  constexpr std::string_view arrow = " → ";
  Pairs pairs;
  for (std::size_t number = 1; !text.empty(); ++number) {
    std::string_view line = up_to(text, '\n');
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    if (line.starts_with("# Word ladders: ") && skip_past(line, "format ")) {
      require_known_format(up_to(line, ','));
    } else if (!line.empty() && line.find_first_of("# ") != 0) {
      const std::size_t par = line.rfind(" (par ");
      line = line.substr(0, par);
      skip_past(line, " ");
      const std::size_t middle = line.find(arrow);
      if (par == nowhere || middle == nowhere || middle != line.rfind(arrow)) {
        fail(Error::Kind::input, "line {} is not a puzzle", number);
      }
      pairs.emplace_back(line.substr(0, middle), line.substr(middle + arrow.size()));
    }
  }
  return pairs;
}

Pairs pairs_in_worksheet(std::string_view html) {
  if (!skip_past(html, R"(<meta name="ladder-pack" content=")")) {
    fail(Error::Kind::input, "it is a page, but not a worksheet");
  }
  require_known_format(up_to(html, '"'));
  if (html.find("</html>") == nowhere) fail(Error::Kind::input, "it is cut short");
  Pairs pairs;
  while (skip_past(html, R"( data-from=")")) {
    const std::string_view from = up_to(html, '"');
    if (!skip_past(html, R"( data-to=")")) fail(Error::Kind::input, "a puzzle has only one end");
    pairs.emplace_back(unescape_html(from), unescape_html(up_to(html, '"')));
  }
  return pairs;
}

/// A spreadsheet may have saved it again, with another separator or other columns.
Pairs pairs_in_csv(std::string_view text) {
  const std::size_t separator = up_to(text, '\n').find_first_of(",;\t");
  wordlist::Rows rows(text, separator == nowhere ? ',' : text[separator]);
  if (!rows.next()) fail(Error::Kind::input, "it has no puzzles and no heading");
  const auto column = [&](std::string_view name) {
    const auto found = std::find(rows.cells().begin(), rows.cells().end(), name);
    return found == rows.cells().end() ? nowhere : found - rows.cells().begin();
  };
  const std::size_t from = column("from");
  const std::size_t to = column("to");
  const std::size_t format = column("format");
  if (from == nowhere || to == nowhere) {
    fail(Error::Kind::input, "its first line does not name the columns \"from\" and \"to\"");
  }

  Pairs pairs;
  while (rows.next()) {
    const auto cells = rows.cells();
    if (std::max(from, to) >= cells.size() || rows.has_open_quote()) {
      fail(Error::Kind::input, "the row {} is not a puzzle", text::quote(rows.text()));
    }
    if (format < cells.size()) require_known_format(cells[format]);
    const auto word = [&](std::size_t at) {
      return cells[at].substr(cells[at].starts_with('\'') ? 1 : 0);
    };
    pairs.emplace_back(word(from), word(to));
  }
  return pairs;
}

Pairs pairs_in(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\n")));
  if (text.starts_with('{') || text.starts_with('[')) return pairs_in_json(text);
  if (text.starts_with('<')) return pairs_in_worksheet(text);
  if (text.starts_with("# Word ladders: ")) return pairs_in_text(text);
  return pairs_in_csv(text);
}

}  // namespace

void require_known_format(std::string_view number) {
  if (number == "1") return;
  fail(Error::Kind::input, "its format is {}, which may need a newer release", text::quote(number));
}

Pairs read_pack(std::string_view text, std::string_view name) {
  try {
    Pairs pairs = pairs_in(text);
    for (const auto& [from, to] : pairs) {
      if (from.empty() || to.empty()) fail(Error::Kind::input, "a puzzle has only one end");
    }
    return pairs;
  } catch (const Error& error) {
    fail(error.kind(), "{} cannot be read as a pack: {}; give a file that `ladder puzzle` wrote",
         name, error.what());
  }
}

}  // namespace ladder::report
