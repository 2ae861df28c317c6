// What the Learn tab asks for.
#include "lesson/record.hpp"
#include "report/trace_json.hpp"
#include "server/route.hpp"

namespace ladder::app::server {
namespace {

/// About the learner's own `words` if there are any, and otherwise about the served list.
lesson::Exercise word_question(const Arguments& query, const Desk& desk) {
  const Site& site = desk.site();
  lesson::Exercise question{site.source().word(query.text("from")),
                            site.source().word(query.text("to")), site.source().lexicon(),
                            desk.constraints(query).avoid};
  if (query.has("words")) {
    question.lexicon = Lexicon(site.words(query, "words"), {}, question.lexicon.spelling());
    question.avoid = site.words(query, "avoid");
  }
  return question;
}

std::string explain(const Arguments& query, Desk& desk) {
  const report::Wording wording(query.text("lang", "en"));
  const std::size_t frames =
      query.number("frames", 1, lesson::default_frames).value_or(lesson::default_frames);
  if (query.has("lock")) {
    query.refuse("lock", {"method", "words"}, "a lock has its own search and no word list");
    const lesson::Exercise question{query.text("from"), query.text("to"), {}, query.list("avoid")};
    return report::trace_json(record_lock(question, frames, desk.control()), wording);
  }
  const Method method = parse_method(query.text("method", "alphabet"));
  return report::trace_json(record(method, word_question(query, desk), frames, desk.control()),
                            wording);
}

std::string compare(const Arguments& query, Desk& desk) {
  const lesson::Exercise question = word_question(query, desk);
  std::vector<lesson::Trace> traces;
  traces.reserve(lesson::all_methods.size());
  for (const Method method : lesson::all_methods) {
    traces.push_back(record(method, question, 0, desk.control()));
  }
  return report::comparison_json(traces);
}

std::string layers(const Arguments& query, Desk& desk) {
  const lesson::Exercise question = word_question(query, desk);
  const Moves moves = desk.moves(query);
  const auto draw = [&](const Graph& graph, Solver& solver) {
    return report::picture_json(lesson::picture_of(graph, solver, question.from, question.to,
                                                   {question.avoid, query.has("any-end")}));
  };
  if (!query.has("words")) return draw(desk.site().graph(moves), desk.solver(moves));
  const Graph graph(question.lexicon, moves);
  Solver solver(graph, desk.control());
  return draw(graph, solver);
}

std::string source(const Arguments& /*query*/, Desk& /*desk*/) { return report::sources_json(); }

std::vector<Parameter> question_and(std::vector<Parameter> more) {
  more.insert(more.begin(), {{"from", Parameter::required},
                             {"to", Parameter::required},
                             {"words"},
                             {"avoid", Parameter::repeats}});
  return more;
}

}  // namespace

std::vector<Route> lesson_routes() {
  return {
      {"/api/explain", question_and({{"method"}, {"lock", Parameter::flag}, {"frames"}, {"lang"}}),
       explain},
      {"/api/compare", question_and({}), compare},
      {"/api/layers", question_and({{"moves"}, {"any-end", Parameter::flag}}), layers},
      {"/api/source", {}, source},
  };
}

}  // namespace ladder::app::server
