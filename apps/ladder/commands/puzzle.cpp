#include <filesystem>

#include "base/fail.hpp"
#include "puzzle_options.hpp"
#include "report/games.hpp"
#include "report/pack.hpp"
#include "whole_list.hpp"
#include "wordlist/pack_reader.hpp"
#include "wordlist/scan.hpp"

namespace ladder::app {
namespace {

void check_combination(const Arguments& arguments) {
  if (arguments.has("--daily")) {
    arguments.refuse("--daily", {"--exclude"},
                     "leaving pairs out would move the rest to other days");
  }
  if (const std::string format = arguments.text("--format", "json"); format != "json") {
    arguments.refuse("--format " + format, {"--json"}, "a pack is written in one form");
  }
}

std::string format_of(const Arguments& arguments) {
  if (arguments.has("--json")) return "json";
  if (arguments.has("--format")) return arguments.text("--format");
  const std::filesystem::path output = arguments.text("--output");
  const std::string ending = wordlist::lower_ascii(output.extension().string());
  if (ending == ".htm") return "html";
  return ending == ".json" || ending == ".csv" || ending == ".html" ? ending.substr(1) : "text";
}

report::Pairs pairs_in_file(const std::string& path, Console& console) {
  auto pack = wordlist::read_pack(io::read_file(path, console.control()));
  for (const Message& note : pack.notes) console.note(note.english(with_dashes));
  return pack.pairs;
}

void write(const Pack& pack, std::string_view format, Output& out) {
  if (format == "text") return report::write_pack_text(pack, out.sink());
  if (format == "csv") return report::write_pack_csv(pack, out.sink());
  if (format == "html") return report::write_worksheet(pack, out.sink());
  report::write_pack_json(pack, out.sink());
  out.write("\n");
}

Exit run(const Arguments& arguments, Console& console) {
  check_combination(arguments);
  const WordSource source(arguments, console);
  PuzzleRequest request = puzzle_request(arguments, source);
  request.number = arguments.number("--number", 1, 1'000'000).value_or(1);
  for (const std::string& path : arguments.all("--exclude")) {
    const report::Pairs pairs = pairs_in_file(path, console);
    request.exclude.insert(request.exclude.end(), pairs.begin(), pairs.end());
  }

  const Pack pack = make_puzzles(source.usable_graph(), request, console.control());
  if (!arguments.has("--seed") && !request.daily) {
    console.note(fmt::format("--seed {} gives these puzzles again", request.seed));
  }
  write_result(arguments, console, [&](Output& out) { write(pack, format_of(arguments), out); });
  if (pack.puzzles.size() == request.number) return Exit::yes;
  console.out().flush();  // So that a terminal shows the note last.
  console.note(shortfall(pack));
  return Exit::no;
}

}  // namespace

Command puzzle_command() {
  return {.name = "puzzle",
          .summary = "Set puzzles with familiar words and a true par",
          .example = "ladder puzzle --letters 4 --steps 5 --number 12 --output sheet.html",
          .options = with_puzzle_options({
              {"--number", "N", "How many; with --daily, for that many days. Default: 1"},
              {"--exclude",
               "FILE",
               "Leave out the pairs of an earlier pack. Repeat for more",
               {},
               true},
              {"--format",
               "FORM",
               "html is a worksheet. Default: by the --output name, or text",
               {"text", "json", "csv", "html"}},
              output_option(),
          }),
          .run = run};
}

}  // namespace ladder::app
