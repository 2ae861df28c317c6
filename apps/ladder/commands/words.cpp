#include "report/answers.hpp"
#include "whole_list.hpp"

namespace ladder::app {
namespace {

Exit run(const Arguments& arguments, Console& console) {
  const Lexicon lexicon = whole_graph(arguments, console).lexicon();
  write_result(arguments, console, [&](Output& out) {
    if (arguments.has("--json")) {
      report::write_words_json(lexicon, out.sink());
      return out.write("\n");
    }
    for (std::size_t index = 0; index < lexicon.size(); ++index) {
      out.write(lexicon[index]);
      out.write("\n");
    }
  });
  return Exit::yes;
}

}  // namespace

Command words_command() {
  return {.name = "words",
          .summary = "Print the word list as it was understood",
          .example = "ladder words --letters 2",
          .options = {letters_option(), output_option()},
          .run = run};
}

}  // namespace ladder::app
