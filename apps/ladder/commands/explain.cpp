#include "arguments.hpp"
#include "base/fail.hpp"
#include "command.hpp"
#include "console.hpp"
#include "lesson/record.hpp"
#include "report/trace_json.hpp"
#include "report/trace_page.hpp"
#include "report/trace_text.hpp"
#include "text/unicode.hpp"
#include "word_source.hpp"

namespace ladder::app {
namespace {

lesson::Exercise lock_question(const Arguments& arguments, Console& console) {
  arguments.refuse("--lock", {"--method"}, "the lock has a search of its own");
  for (const Option& option : word_list_options()) {
    if (option.name.starts_with("--avoid")) continue;
    arguments.refuse("--lock", {option.name}, "a lock has no word list");
  }
  return {arguments.text("FROM"), arguments.text("TO"), {}, avoided_words(arguments, console)};
}

lesson::Exercise word_question(const Arguments& arguments, Console& console) {
  const WordSource source(arguments, console);
  if (source.moves() != Moves{}) {
    fail(Error::Kind::usage, "the textbook methods only change letters; leave out --moves");
  }
  const std::string from = source.word(arguments.text("FROM"));
  source.note_unlisted_start(from, console);
  const std::string to = source.word(arguments.text("TO"));
  if (to != from && !source.lexicon().contains(to)) console.note(source.why_unlisted(to));
  return {from, to, source.lexicon(), source.avoid()};
}

Exit run(const Arguments& arguments, Console& console) {
  const Control& control = console.control();
  const std::string language = arguments.text("--lang", "en");
  const report::Wording wording(language);
  const std::size_t frames =
      arguments.number("--frames", 1, lesson::max_frames).value_or(lesson::default_frames);

  const bool is_lock = arguments.has("--lock");
  const lesson::Exercise question =
      is_lock ? lock_question(arguments, console) : word_question(arguments, console);
  const Method method = parse_method(arguments.text("--method", "alphabet"));
  const lesson::Trace trace =
      is_lock ? record_lock(question, frames, control) : record(method, question, frames, control);

  if (arguments.has("--html")) {
    const std::string path = arguments.text("--html");
    const std::string page = report::lesson_page(question, trace.method, frames, language, control);
    write_file(path, [&](Output& file) { file.write(page); });
    console.note(fmt::format("wrote {}; open it in a browser", text::printable(path)));
  }
  if (arguments.has("--json")) {
    console.out().line("{}", report::trace_json(trace, wording));
  } else if (!arguments.has("--html")) {
    report::write_trace_text(trace, wording, console.out().sink());
  }
  return trace.answer.found() ? Exit::yes : Exit::no;
}

}  // namespace

Command explain_command() {
  return {
      .name = "explain",
      .summary = "Watch a textbook method search, one step at a time",
      .example = "ladder explain hit cog --words hot,dot,dog,lot,log,cog",
      .operands = {{"FROM", "The first word, or the lock's starting code"},
                   {"TO", "The last word, or the code that opens the lock"}},
      .options = {{"--method",
                   "METHOD",
                   "The method to watch (default: alphabet)",
                   {"exhaustive", "scan", "alphabet", "wildcard", "bidirectional"}},
                  {"--lock", "", "Watch the combination lock; --avoid gives its dead ends"},
                  {"--html", "FILE", "Write the lesson as one page that needs no server"},
                  {"--frames", "N", "Cut the trace after N frames (default: 2000)"},
                  {"--lang",
                   "LANGUAGE",
                   "English or Simplified Chinese (default: en)",
                   {report::languages.begin(), report::languages.end()}}},
      .run = run,
  };
}

}  // namespace ladder::app
