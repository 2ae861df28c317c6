#include "game_text.hpp"
#include "ladder_text.hpp"
#include "report/games.hpp"

namespace ladder::app {
namespace {

void print(const Verdict& verdict, const WordSource& source, Output& out) {
  if (verdict.valid())
    return out.line("Valid. {}.", against_par(verdict.steps(), verdict.par.value_or(0)));
  const std::string place =
      verdict.position == 0 ? "the start" : fmt::format("step {}", verdict.position);
  out.line("Not valid at {}: {}", place, explain(verdict, source));
  if (verdict.par) out.line("Par is {}.", counted(*verdict.par, "step"));
}

Exit run(const Arguments& arguments, Console& console) {
  const WordSource source(arguments, console);
  Ladder words{source.word(arguments.text("FROM"))};
  for (const std::string& word : arguments.all("WORD")) words.push_back(source.word(word));
  source.note_unlisted_start(words[0], console);

  Referee referee(source.graph(), {source.avoid(), arguments.has("--any-end")}, console.control());
  const Verdict verdict = referee.check(words);
  if (arguments.has("--json")) {
    if (verdict.fault == Fault::not_in_list)
      console.note(source.why_unlisted(words[verdict.position]));
    console.out().line("{}", report::verdict_json(verdict));
  } else {
    print(verdict, source, console.out());
  }
  return verdict.valid() ? Exit::yes : Exit::no;
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .summary = "Judge a ladder, and compare it with par",
          .example = "ladder check cold cord card ward warm",
          .operands = {{"FROM", "The first word, which need not be listed"},
                       {"WORD", "The words that follow, in order", false, true}},
          .options = {{"--any-end", "", "Let the last word be one that is not listed"}},
          .run = run};
}

}  // namespace ladder::app
