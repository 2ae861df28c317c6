#include "report/statistics.hpp"
#include "whole_list.hpp"

namespace ladder::app {
namespace {

Exit run(const Arguments& arguments, Console& console) {
  const bool per_word = arguments.has("--per-word");
  if (per_word) {
    arguments.refuse("--per-word", {"--diameter", "--distances"}, "its table replaces the summary");
  }
  const Graph graph = whole_graph(arguments, console);
  const Control& control = console.control();
  const bool json = arguments.has("--json");

  if (per_word) {
    const std::vector<WordStatistics> words = word_statistics(graph, control);
    write_result(arguments, console, [&](Output& out) {
      (json ? report::write_word_json : report::write_word_table)(graph.lexicon(), words,
                                                                  out.sink());
    });
    return Exit::yes;
  }

  report::Survey survey{.statistics = statistics(graph, control)};
  if (arguments.has("--diameter")) survey.hardest = hardest_ladder(graph, control);
  if (arguments.has("--distances")) survey.distances = distance_histogram(graph, control);
  write_result(arguments, console, [&](Output& out) {
    out.write(json ? report::survey_json(survey) + '\n' : report::survey_text(survey));
  });
  return Exit::yes;
}

}  // namespace

Command stats_command() {
  return {.name = "stats",
          .summary = "Describe the whole word graph",
          .example = "ladder stats --letters 5 --diameter --distances",
          .options = {letters_option(),
                      {"--diameter", "", "Find the hardest ladder: the longest of the shortest"},
                      {"--distances", "", "Count the pairs of words at each number of steps"},
                      {"--per-word", "", "Write a table of each word's degree and component"},
                      output_option()},
          .run = run};
}

}  // namespace ladder::app
