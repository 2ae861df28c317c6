#include <fmt/format.h>

#include <algorithm>

#include "format/pack.hpp"
#include "format/phrases.hpp"
#include "text/html.hpp"
#include "text/unicode.hpp"

namespace ladder::format {
namespace {

constexpr std::string_view style = R"(
@page { margin: 14mm; }
* { box-sizing: border-box; }
body { max-width: 182mm; margin: 0 auto; color: #000; background: #fff; font: 11pt/1.45 Charter, Georgia, serif; }
header { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 2mm 8mm; }
h1 { margin: 0; font-size: 20pt; overflow-wrap: anywhere; }
header span { width: 75mm; border-bottom: 0.2mm solid; }
header + p { margin: 3mm 0 7mm; }
.puzzles { margin-right: -8mm; }
.puzzle { display: inline-block; vertical-align: top; width: max-content; max-width: calc(100% - 8mm); margin: 0 8mm 7mm 0; break-inside: avoid; }
h2 { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 2mm; margin: 0 0 1.5mm; font-size: 11pt; }
small, footer { color: #444; font-size: 9pt; font-weight: normal; }
.rung { display: flex; flex-wrap: wrap; gap: 0.8mm; margin-bottom: 0.8mm; }
.rung > * { width: 9mm; height: 9mm; border: 0.25mm solid #555; border-radius: 1mm; font: bold 14pt/8.5mm Menlo, Consolas, monospace; text-align: center; }
.rung b { border: 0.45mm solid #000; }
.rung .open { flex: 1; }
.pars { width: 0; min-width: 100%; margin: -1mm 0 1.5mm; line-height: 1.2; }
.clued { display: flex; align-items: center; gap: 2mm; }
.clued .rung:has(.open) { width: 38mm; }
.clued p { width: 46mm; margin: 0 0 0.8mm; font-size: 8.5pt; line-height: 1.15; }
.answers { break-before: page; }
.answers li { margin-bottom: 1.5mm; break-inside: avoid; }
.answers ol { padding-left: 12mm; }
footer { margin-top: 8mm; overflow-wrap: anywhere; }
@media screen {
  body { max-width: 194mm; padding: 10mm 6mm; }
  .puzzles { overflow: hidden; margin-right: -6mm; }
  .answers { margin-top: 100vh; }
}
)";

std::string given_rung(std::string_view word) {
  std::string html = R"(<div class="rung" dir="auto">)";
  for (const std::string_view letter : letters_of(word))
    html += "<b>" + text::escape_html(letter) + "</b>";
  return html + "</div>";
}

/// Where lengths may change, boxes for letters would give the answer away.
std::string empty_rung(std::size_t letters, Moves moves) {
  if (moves.add_drop) return R"(<div class="rung"><span class="open"></span></div>)";
  std::string html = R"(<div class="rung">)";
  for (std::size_t box = 0; box < letters; ++box) html += "<span></span>";
  return html + "</div>";
}

void write_puzzle(const Puzzle& puzzle, std::size_t number, Moves moves, const Sink& sink) {
  sink(fmt::format(R"(<div class="puzzle" data-from="{}" data-to="{}">)",
                   text::escape_html(puzzle.from), text::escape_html(puzzle.to)));
  sink(fmt::format("<h2>{}. <small>{}, {}</small></h2>", number,
                   puzzle.date.value_or(counted(puzzle.shown().size() - 1, "step")),
                   to_string(puzzle.grade)));
  if (puzzle.has_two_pars()) {
    sink(fmt::format(R"(<p class="pars"><small>par {}</small></p>)", two_pars(puzzle)));
  }
  sink(given_rung(puzzle.from));
  const std::string blank = empty_rung(text::count_letters(puzzle.from), moves);
  for (std::size_t at = 1; at + 1 < puzzle.shown().size(); ++at) {
    sink(at < puzzle.clues.size() ? fmt::format(R"(<div class="clued">{}<p>{}</p></div>)", blank,
                                                text::escape_html(puzzle.clues[at].value_or("")))
                                  : blank);
  }
  sink(given_rung(puzzle.to) + "</div>");
}

std::string answer_note(const Puzzle& puzzle) {
  if (puzzle.has_two_pars()) {
    return fmt::format("with a rarer word, {}: {}", counted(puzzle.steps, "step"),
                       text::escape_html(on_one_line(puzzle.ladder)));
  }
  return puzzle.count == "1" ? "the only shortest ladder" : "one of " + ladder_count(puzzle.count);
}

}  // namespace

void write_worksheet(const Pack& pack, const Sink& sink) {
  sink(fmt::format(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="ladder-pack" content="{0}">
<title>{1}</title>
<style>{2}</style>
</head>
<body>
<header><h1 dir="auto">{1}</h1><span>Name</span></header>
<p>Get from the top word to the bottom one. At each step, {3}. Every row must be a word.</p>
<div class="puzzles">)",
                   pack_format, text::escape_html(pack.title.value_or("Word ladders")), style,
                   rule_text(pack.moves)));
  std::size_t number = 0;
  for (const Puzzle& puzzle : pack.puzzles) write_puzzle(puzzle, ++number, pack.moves, sink);

  sink("</div>\n<section class=\"answers\">\n<h1>Answers</h1>\n<ol>\n");
  for (const Puzzle& puzzle : pack.puzzles) {
    sink(fmt::format("<li>{} <small>({})</small></li>\n",
                     text::escape_html(on_one_line(puzzle.shown())), answer_note(puzzle)));
  }
  sink(fmt::format(
      "</ol>\n<footer>ladder puzzle --seed {} {}<br>{}</footer>\n</section>\n</body>\n</html>\n",
      pack.request.seed, text::escape_html(options_text(pack)), provenance(pack)));
}

}  // namespace ladder::format
