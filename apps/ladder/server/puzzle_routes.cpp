// The commands puzzle, check and hint, with the same JSON.
#include "base/fail.hpp"
#include "puzzle_options.hpp"
#include "report/games.hpp"
#include "server/route.hpp"

namespace ladder::app::server {
namespace {

constexpr std::size_t max_puzzles = 1'000;

std::string puzzle(const Arguments& query, Desk& desk) {
  const WordSource& source = desk.site().source();
  PuzzleRequest request = puzzle_request(query, source, "");
  request.number = query.number("number", 1, max_puzzles).value_or(1);
  const Graph& whole = desk.site().graph(desk.moves(query));
  const std::vector<std::string> avoid = desk.constraints(query).avoid;
  const Graph graph = avoid.empty() ? whole : Graph(whole.lexicon().without(avoid), whole.moves());
  std::string json;
  report::write_pack_json(make_puzzles(graph, request, desk.control()),
                          [&](std::string_view piece) { json += piece; });
  return json;
}

Referee referee_for(const Arguments& query, Desk& desk) {
  return Referee(desk.site().graph(desk.moves(query)), desk.constraints(query), desk.control());
}

std::string check(const Arguments& query, Desk& desk) {
  Ladder words;
  for (const std::string& word : query.all("word"))
    words.push_back(desk.site().source().word(word));
  if (words.size() < 2) {
    fail(Error::Kind::usage,
         "there is no step to check; give two words or more, as word=cold&word=cord");
  }
  return report::verdict_json(referee_for(query, desk).check(words));
}

std::string hint(const Arguments& query, Desk& desk) {
  const WordSource& source = desk.site().source();
  return report::hint_json(
      referee_for(query, desk)
          .hint(source.word(query.text("word")), source.word(query.text("to"))));
}

}  // namespace

std::vector<Route> puzzle_routes() {
  using enum Parameter::Kind;
  return {
      {"/api/puzzle",
       {{"letters"},
        {"steps"},
        {"number"},
        {"seed"},
        {"daily"},
        {"unique", flag},
        {"difficulty"},
        {"from"},
        {"to"},
        {"level"},
        {"familiar"},
        {"moves"},
        {"avoid", repeats}},
       puzzle},
      {"/api/check", {{"word", repeats}, {"moves"}, {"avoid", repeats}, {"any-end", flag}}, check},
      {"/api/hint",
       {{"word", required}, {"to", required}, {"moves"}, {"avoid", repeats}, {"any-end", flag}},
       hint},
  };
}

}  // namespace ladder::app::server
