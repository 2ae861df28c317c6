#include <set>

#include <ladder/textbook.hpp>

#include "format/phrases.hpp"
#include "service/pasted_case.hpp"
#include "service/solution.hpp"
#include "text/unicode.hpp"

namespace ladder::service {
namespace {

struct SolveRequest {
  std::string from;
  std::string to;
  CaseRequest pasted;
  ListingRequest listing;
  std::vector<std::string> via;
  std::optional<std::string> cost_name;
  bool any_end = false;
  bool everyday = false;
  std::optional<std::string> method = "auto";
  ListRequest list;

  void declare(Parameters& parameters) {
    parameters.waive_operands_for({"case"});
    parameters.operand(from, "from", "The first word, which need not be listed");
    parameters.operand(to, "to", "The last word");
    listing.declare(parameters);
    parameters.repeated_word(via, "via", "Pass through this word. Repeat for more, in order");
    parameters.choice(cost_name, "cost", "COST",
                      "What to keep lowest; rarity gives the friendliest ladder",
                      {"steps", "rarity", "alphabet"});
    parameters.flag(any_end, "any-end", "Let TO be a word that is not listed");
    parameters.flag(everyday, "everyday", "Use only familiar words between the ends");
    parameters.choice(method, "method", "METHOD", "Search as a textbook would",
                      {"auto", "exhaustive", "scan", "alphabet", "wildcard", "bidirectional"});
    pasted.declare(parameters);
    list.declare(parameters);
  }

  [[nodiscard]] Cost cost() const {
    if (cost_name == "rarity") return Cost::rarity;
    return cost_name == "alphabet" ? Cost::alphabet : Cost::steps;
  }

  [[nodiscard]] std::optional<Method> textbook_method() const {
    return !method || method == "auto" ? std::nullopt : std::optional(parse_method(*method));
  }
};

void check(const SolveRequest& request, const WordSource& source) {
  const ListingRequest& listing = request.listing;
  const bool has_via = !request.via.empty();
  const bool has_cost = request.cost() != Cost::steps;
  if (const auto method = request.textbook_method()) {
    const Message chosen = Message::mention("method", to_string(*method));
    refuse_together(chosen,
                    {{listing.count, "count"},
                     {listing.all, "all"},
                     {has_via, "via"},
                     {request.any_end, "any-end"},
                     {request.everyday, "everyday"},
                     {source.is_for_children(), "children"}},
                    {"textbook_one_ladder"});
    refuse_together(chosen, {{has_cost, "cost"}}, {"textbook_steps"});
    refuse_together(chosen, {{source.moves() != Moves{}, "moves"}}, {"textbook_changes"});
  }
  if (has_via || has_cost) {
    refuse_together(has_via ? Message::mention("via")
                            : Message::mention("cost", request.cost_name.value_or("")),
                    {{listing.count, "count"}, {listing.all, "all"}}, {"only_shortest"});
  }
  listing.check();
}

void note_repeats(const Ladder& ladder, const Door& door) {
  std::set<std::string_view> seen;
  std::vector<std::string> repeats;
  for (const std::string& word : ladder) {
    if (!seen.insert(word).second) repeats.push_back(text::quote(word));
  }
  if (repeats.empty()) return;
  door.note({"ladder_repeats", {{"words", format::comma_list(repeats)}}});
}

void explain_failure(Solution& solution, const Gap& gap, const WordSource& source,
                     const Context& context) {
  const Answer& answer = solution.answer;
  const bool is_unlisted = gap.reason == Reason::end_not_in_list;
  if (is_unlisted) {
    solution.suggestions = source.suggestions(gap.to, context.door);
    solution.fields_note = source.why_unlisted(gap.to);
  }
  Message& why = solution.why_none = explain_gap(gap, solution.suggestions, source);
  if (gap.from != answer.from || gap.to != answer.to) {
    why = {"gap.leg", {{"from", gap.from}, {"to", gap.to}, {"why", why}}};
  }
  if (is_unlisted && gap.to == answer.to) why = {"gap.any_end", {{"why", why}}};
}

Solution solve(Context& context, SolveRequest request) {
  request.pasted.apply(request.from, request.to, request.list, context.door);
  const WordSource source = context.select(request.list);
  check(request, source);
  request.everyday |= source.is_for_children();
  if (request.everyday) require_everyday(request.via, source, context);
  Constraints constraints{source.avoid(), request.any_end};
  Route route{request.via, request.cost()};
  Solver* solver = &context.solver(source);
  Answer found = solver->solve(request.from, request.to, constraints, route);
  // The whole list explains a "no" best, so it is asked first.
  const std::optional<std::size_t> steps_with_any_word = found.steps();
  if (request.everyday && steps_with_any_word) {
    constraints.any_end = true;
    Context::Part& everyday = context.everyday(source);
    // An empty list has no counts, and no word to be rare.
    if (route.cost == Cost::rarity && everyday.graph.lexicon().size() == 0)
      route.cost = Cost::steps;
    solver = &everyday.solver;
    found = solver->solve(request.from, request.to, constraints, route);
  }
  Solution solution(std::move(found), request.listing);
  Answer& answer = solution.answer;

  // The engine's answer explains a "no"; the ladder is the method's own.
  const bool needs_search = !answer.gap || answer.gap->reason == Reason::not_connected;
  if (const auto method = request.textbook_method(); method && needs_search) {
    answer.ladder = textbook_ladder(*method, source.usable_graph(context.door).lexicon(),
                                    answer.from, answer.to, context.door.control);
  }

  source.note_unlisted_start(answer.from, context.door);
  if (!request.via.empty()) note_repeats(answer.ladder, context.door);
  if (answer.gap && steps_with_any_word) {
    solution.why_none = why_not_everyday(*steps_with_any_word, source);
  } else if (answer.gap) {
    if (context.door.wants("suggestions")) explain_failure(solution, *answer.gap, source, context);
  } else if (!request.everyday && !request.textbook_method() && context.door.wants("everyday")) {
    solution.everyday = EverydayOffer::beside(answer.ladder, source, context, request.via);
  }
  solution.shows_cost = request.cost_name.has_value();
  if (solution.needs_count(context.door))
    solution.count = solver->count(answer.from, answer.to, constraints);
  if (solution.needs_ladders())
    solution.ladders = solver->ladders(answer.from, answer.to, constraints);
  return solution;
}

}  // namespace

Question solve_question() {
  return define(solve, "solve", "Find a shortest ladder between two words",
                "ladder solve cold warm");
}

}  // namespace ladder::service
