#include <set>

#include <ladder/solver.hpp>
#include <ladder/textbook.hpp>

#include "base/fail.hpp"
#include "ladder_text.hpp"
#include "solution_output.hpp"
#include "text/unicode.hpp"

namespace ladder::app {
namespace {

void check_combination(const Arguments& arguments) {
  if (const std::string method = arguments.text("--method", "auto"); method != "auto") {
    arguments.refuse("--method " + method, {"--count", "--all", "--via", "--any-end"},
                     "a textbook method only finds one shortest ladder to a listed word");
    if (arguments.text("--cost", "steps") != "steps") {
      arguments.refuse("--method " + method, {"--cost"}, "a textbook method only counts steps");
    }
    if (parse_moves(arguments.text("--moves", "change")) != Moves{}) {
      arguments.refuse("--method " + method, {"--moves"}, "a textbook method only changes letters");
    }
  }
  const std::string_view why = "only ladders with the fewest steps are counted and listed";
  if (arguments.has("--via")) arguments.refuse("--via", {"--count", "--all"}, why);
  if (const std::string cost = arguments.text("--cost", "steps"); cost != "steps") {
    arguments.refuse("--cost " + cost, {"--count", "--all"}, why);
  }
}

Route route_of(const Arguments& arguments, const WordSource& source) {
  Route route{.cost = cost_named(arguments.text("--cost", "steps"))};
  for (const std::string& word : arguments.all("--via")) route.via.push_back(source.word(word));
  return route;
}

/// The engine's answer explains a "no"; the ladder is the method's own.
Answer solve_by_textbook(Method method, Answer answer, const WordSource& source, Console& console) {
  if (answer.gap && answer.gap->reason != Reason::not_connected) return answer;
  answer.ladder =
      textbook_ladder(method, source.usable_lexicon(), answer.from, answer.to, console.control());
  return answer;
}

void note_repeats(const Ladder& ladder, Console& console) {
  std::set<std::string_view> seen;
  std::vector<std::string> repeats;
  for (const std::string& word : ladder) {
    if (!seen.insert(word).second) repeats.push_back(text::quote(word));
  }
  if (repeats.empty()) return;
  console.note("each leg is the best by itself, so the ladder repeats " +
               report::join(repeats, ", "));
}

Exit run(const Arguments& arguments, Console& console) {
  check_combination(arguments);
  const SolutionOutput output(arguments);
  const WordSource source(arguments, console);
  const std::string from = source.word(arguments.text("FROM"));
  const std::string to = source.word(arguments.text("TO"));
  const Constraints constraints{.avoid = source.avoid(), .any_end = arguments.has("--any-end")};

  Solver solver(source.graph(), console.control());
  report::Solution solution{
      .answer = solver.solve(from, to, constraints, route_of(arguments, source)),
      .with_cost = arguments.has("--cost")};
  Answer& answer = solution.answer;
  if (const std::string method = arguments.text("--method", "auto"); method != "auto") {
    answer = solve_by_textbook(parse_method(method), answer, source, console);
  }

  source.note_unlisted_start(from, console);
  if (arguments.has("--json") && answer.gap && answer.gap->reason == Reason::end_not_in_list) {
    console.note(source.why_unlisted(answer.gap->to));
    solution.suggestions = source.suggestions(answer.gap->to);
  }
  note_repeats(answer.ladder, console);

  const auto explain_gap = [&](const Gap& gap) {
    const bool whole = gap.from == from && gap.to == to;
    std::string text = whole ? "" : fmt::format("The leg from {} to {} fails. ", gap.from, gap.to);
    text += explain(gap, source);
    if (gap.reason == Reason::end_not_in_list && gap.to == to)
      text += " --any-end allows any last word.";
    return text;
  };
  return output.print(std::move(solution),
                      {.count = [&] { return solver.count(from, to, constraints); },
                       .ladders = [&] { return solver.ladders(from, to, constraints); },
                       .explain = explain_gap},
                      console);
}

}  // namespace

Command solve_command() {
  return {
      .name = "solve",
      .summary = "Find a shortest ladder between two words",
      .example = "ladder solve cold warm",
      .operands = {{"FROM", "The first word, which need not be listed"}, {"TO", "The last word"}},
      .options = with_listing_options({
          {"--via", "WORD", "Pass through this word. Repeat for more, in order", {}, true},
          {"--cost",
           "COST",
           "What to keep lowest; rarity gives the friendliest ladder",
           {"steps", "rarity", "alphabet"}},
          {"--any-end", "", "Let TO be a word that is not listed"},
          {"--method",
           "METHOD",
           "Search as a textbook would",
           {"auto", "exhaustive", "scan", "alphabet", "wildcard", "bidirectional"}},
      }),
      .run = run};
}

}  // namespace ladder::app
