#include "ladder_text.hpp"
#include "report/games.hpp"

namespace ladder::app {
namespace {

void print(const Hint& hint, const WordSource& source, Output& out) {
  if (hint.gap) return out.line("No ladder. {}", explain(*hint.gap, source));
  if (hint.next.empty()) return out.line("0 steps left: you are there.");
  out.line("{} left. Next: {}", counted(hint.steps.value_or(0), "step"),
           report::join(hint.next, ", "));
}

Exit run(const Arguments& arguments, Console& console) {
  const WordSource source(arguments, console);
  const std::string word = source.word(arguments.text("WORD"));
  const std::string to = source.word(arguments.text("TO"));
  source.note_unlisted_start(word, console);

  Referee referee(source.graph(), {source.avoid(), arguments.has("--any-end")}, console.control());
  const Hint hint = referee.hint(word, to);
  if (arguments.has("--json")) {
    if (hint.gap && hint.gap->reason == Reason::end_not_in_list)
      console.note(source.why_unlisted(to));
    console.out().line("{}", report::hint_json(hint));
  } else {
    print(hint, source, console.out());
  }
  return hint.gap ? Exit::no : Exit::yes;
}

}  // namespace

Command hint_command() {
  return {
      .name = "hint",
      .summary = "Give the steps left, and every next word that keeps to them",
      .example = "ladder hint cord warm",
      .operands = {{"WORD", "Where you stand, which need not be listed"}, {"TO", "The last word"}},
      .options = {{"--any-end", "", "Let TO be a word that is not listed"}},
      .run = run};
}

}  // namespace ladder::app
