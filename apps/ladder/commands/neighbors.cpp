#include "report/answers.hpp"
#include "word_source.hpp"

namespace ladder::app {
namespace {

Exit run(const Arguments& arguments, Console& console) {
  const WordSource source(arguments, console);
  const std::string word = source.word(arguments.text("WORD"));
  if (!source.lexicon().contains(word)) console.note(source.why_unlisted(word));
  const std::vector<std::string> neighbors =
      source.usable_graph().neighbors(word, console.control());
  if (arguments.has("--json")) {
    console.out().line("{}", report::neighbors_json(word, neighbors));
  } else if (neighbors.empty()) {
    console.note("no listed word is one move away");
  } else {
    for (const std::string& neighbor : neighbors) console.out().line("{}", neighbor);
  }
  return Exit::yes;
}

}  // namespace

Command neighbors_command() {
  return {.name = "neighbors",
          .summary = "List the words one move from a word",
          .example = "ladder neighbors cold",
          .operands = {{"WORD", "Any word, listed or not"}},
          .run = run};
}

}  // namespace ladder::app
