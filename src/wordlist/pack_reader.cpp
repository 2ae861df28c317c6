// Reads back each form that a pack is written in. The readers throw only the cause of a fault;
// `read_pack` adds the file and the remedy.
#include "wordlist/pack_reader.hpp"

#include <algorithm>
#include <optional>

#include "base/fail.hpp"
#include "io/decoder.hpp"
#include "io/rows.hpp"
#include "text/html.hpp"
#include "text/unicode.hpp"
#include "wordlist/document.hpp"
#include "wordlist/json_tree.hpp"

namespace ladder::wordlist {
namespace {

using Kind = JsonTree::Kind;
using Value = JsonTree::Value;
using Pairs = decltype(PackReading::pairs);

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::size_t max_pack_bytes = std::size_t{256} << 20;

[[noreturn]] void refuse_one_end() { refuse({"pack_one_end", "a puzzle has only one end"}); }

void require_known_format(std::string_view number) {
  if (number == "1") return;
  refuse({"pack_format_unknown", "its format is {format}, which may need a newer release",
          text::quote(number)});
}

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
        refuse({"pack_bad_line", "line {line} is not a puzzle", number});
      }
      pairs.emplace_back(line.substr(0, middle), line.substr(middle + arrow.size()));
    }
  }
  return pairs;
}

Pairs pairs_in_worksheet(std::string_view html) {
  if (!skip_past(html, R"(<meta name="ladder-pack" content=")")) {
    refuse({"pack_other_page", "it is a page, but not a worksheet"});
  }
  require_known_format(up_to(html, '"'));
  if (html.find("</html>") == nowhere) refuse({"pack_cut_short", "it is cut short"});
  Pairs pairs;
  while (skip_past(html, R"( data-from=")")) {
    const std::string_view from = up_to(html, '"');
    if (!skip_past(html, R"( data-to=")")) refuse_one_end();
    pairs.emplace_back(text::unescape_html(from), text::unescape_html(up_to(html, '"')));
  }
  return pairs;
}

/// A spreadsheet may have saved it again, with another separator or other columns.
Pairs pairs_in_csv(std::string_view text) {
  const std::size_t separator = up_to(text, '\n').find_first_of(",;\t");
  io::Rows rows(text, separator == nowhere ? ',' : text[separator]);
  if (!rows.next()) refuse({"pack_empty", "it has no puzzles and no heading"});
  const auto column = [&](std::string_view name) {
    const auto found = std::find(rows.cells().begin(), rows.cells().end(), name);
    return found == rows.cells().end() ? nowhere
                                       : static_cast<std::size_t>(found - rows.cells().begin());
  };
  const std::size_t from = column("from");
  const std::size_t to = column("to");
  const std::size_t format = column("format");
  if (from == nowhere || to == nowhere) {
    refuse({"pack_no_columns", R"(its first line does not name the columns "from" and "to")"});
  }

  Pairs pairs;
  while (rows.next()) {
    const auto cells = rows.cells();
    if (std::max(from, to) >= cells.size() || rows.has_open_quote()) {
      refuse({"pack_bad_row", "the row {row} is not a puzzle", text::quote(rows.text())});
    }
    if (format < cells.size()) require_known_format(cells[format]);
    const auto word = [&](std::size_t at) {
      return cells[at].substr(cells[at].starts_with('\'') ? 1 : 0);
    };
    pairs.emplace_back(word(from), word(to));
  }
  return pairs;
}

JsonTree parse_json_pack(std::string_view text) {
  try {
    return {text, JsonTree::Syntax::strict, {}};
  } catch (const JsonTree::Failure& failure) {
    if (failure.reason == JsonTree::Failure::Reason::too_deep) {
      refuse({"pack_too_deep", "its JSON is nested too deeply"});
    }
    refuse({"pack_broken_json", "it is not one whole JSON object"});
  }
}

Pairs pairs_in_json(std::string_view text) {
  const JsonTree tree = parse_json_pack(text);
  const auto member = [&](Value object, std::string_view key) {
    std::optional<Value> found;
    tree.for_each_child(object, [&](Value child) {
      if (tree.key(child) == key) found = child;
    });
    return found;
  };
  constexpr Value pack = JsonTree::document + 1;
  const std::optional<Value> format = member(pack, "format");
  const std::optional<Value> puzzles = member(pack, "puzzles");
  if (!format || !puzzles || tree.kind(*puzzles) != Kind::array) {
    refuse({"pack_lacks_keys", "it lacks a format number or a list of puzzles"});
  }
  const std::string number(tree.text(*format));
  require_known_format(tree.kind(*format) == Kind::string ? '"' + number + '"' : number);
  Pairs pairs;
  tree.for_each_child(*puzzles, [&](Value puzzle) {
    const auto end = [&](std::string_view key) {
      const std::optional<Value> word = member(puzzle, key);
      if (word && tree.kind(*word) == Kind::string) return tree.text(*word);
      refuse(
          {"pack_lacks_word", R"(puzzle {number} has no word for "{key}")", pairs.size() + 1, key});
    };
    const std::string_view from = end("from");
    pairs.emplace_back(from, end("to"));
  });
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

PackReading read_pack(io::Input input) {
  io::MemorySource source(input);
  io::Decoder decoder(source, "");
  std::string text;
  while (decoder.read(text)) {
    if (text.size() <= max_pack_bytes) continue;
    fail(Error::Kind::limit,
         {"pack_too_large", "{file} is over 256 MiB; exclude several smaller packs", input.name});
  }
  input.bytes = {};
  try {
    Pairs pairs = pairs_in(text);
    for (const auto& [from, to] : pairs) {
      if (from.empty() || to.empty()) refuse_one_end();
    }
    return {std::move(pairs), decoder.take_notes()};
  } catch (const Refusal& refusal) {
    refuse({"bad_pack",
            "{file} cannot be read as a pack: {cause}; give a file that `ladder puzzle` wrote",
            input.name, refusal.message()});
  }
}

}  // namespace ladder::wordlist
