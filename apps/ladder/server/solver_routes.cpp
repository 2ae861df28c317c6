// The commands solve, neighbors and lock, with the same JSON.
#include <algorithm>

#include <ladder/lock.hpp>

#include "base/fail.hpp"
#include "report/answers.hpp"
#include "server/route.hpp"
#include "solution_output.hpp"

namespace ladder::app::server {
namespace {

constexpr std::size_t max_ladders = 10'000;
constexpr std::size_t max_answer_bytes = std::size_t{32} << 20;

/// Adds to `solution` what `count` and `all` ask for.
std::string answer_json(const Arguments& query, report::Solution solution, const auto& count,
                        const auto& ladders) {
  if (query.has("limit") && !query.has("all")) {
    fail(Error::Kind::usage, "limit applies to a list of ladders; add all=1");
  }
  if (query.has("count") || query.has("all")) solution.count = count();
  if (!query.has("all")) return report::solution_json(solution);

  std::string json;
  const std::size_t limit = query.number("limit", 0, max_ladders).value_or(max_ladders);
  report::write_solution_json(solution, ladders(), limit, [&](std::string_view piece) {
    json += piece;
    if (json.size() > max_answer_bytes) {
      fail(Error::Kind::limit, "the answer is over 32 MiB; ask for fewer ladders with limit");
    }
  });
  return json;
}

std::string solve(const Arguments& query, Desk& desk) {
  const WordSource& source = desk.site().source();
  ladder::Route route{.cost = cost_named(query.text("cost", "steps"))};
  for (const std::string& word : query.all("via")) route.via.push_back(source.word(word));
  const std::string_view why = "only shortest ladders are counted and listed";
  if (query.has("via")) query.refuse("via", {"count", "all"}, why);
  if (route.cost != Cost::steps) query.refuse("cost", {"count", "all"}, why);

  Solver& solver = desk.solver(desk.moves(query));
  const Constraints constraints = desk.constraints(query);
  const std::string from = source.word(query.text("from"));
  const std::string to = source.word(query.text("to"));
  report::Solution solution{solver.solve(from, to, constraints, route), query.has("cost")};
  if (const auto& gap = solution.answer.gap; gap && gap->reason == Reason::end_not_in_list) {
    solution.suggestions = source.suggestions(gap->to);
  }
  return answer_json(
      query, std::move(solution), [&] { return solver.count(from, to, constraints); },
      [&] { return solver.ladders(from, to, constraints); });
}

std::string lock(const Arguments& query, Desk& desk) {
  const std::string target = query.text("target");
  const std::string start = query.text("start", std::string(target.size(), '0'));
  const Lock lock(target.size(), query.list("avoid"));
  return answer_json(
      query, {lock.solve(start, target, desk.control())},
      [&] { return lock.count(start, target, desk.control()); },
      [&] { return lock.ladders(start, target, desk.control()); });
}

std::string neighbors(const Arguments& query, Desk& desk) {
  const Graph& graph = desk.site().graph(desk.moves(query));
  const Spelling spelling = graph.lexicon().spelling();
  const std::string word = desk.site().source().word(query.text("word"));
  std::vector<std::string> found = graph.neighbors(word, desk.control());
  for (const std::string& avoided : desk.constraints(query).avoid) {
    std::erase(found, normalize(avoided, spelling));
  }
  return report::neighbors_json(word, found);
}

/// A pair that the page can open on, whatever the list.
std::pair<std::string, std::string> sample_pair(Desk& desk) {
  const WordSource& source = desk.site().source();
  const Lexicon& lexicon = source.lexicon();
  if (lexicon.contains("cold") && lexicon.contains("warm")) return {"cold", "warm"};
  constexpr std::size_t most_tries = 50;
  constexpr int steps = 4;
  const Graph& graph = desk.site().graph(source.moves());
  const std::size_t stride = lexicon.size() / most_tries + 1;
  for (std::size_t at = 0; at < lexicon.size(); at += stride) {
    Ladder walk{std::string(lexicon[at])};
    for (int step = 0; step < steps; ++step) {
      auto onward = graph.neighbors(walk.back(), desk.control());
      for (const std::string& word : walk) std::erase(onward, word);
      if (!onward.empty()) walk.push_back(onward.back());
    }
    if (walk.size() > 1) return {walk.front(), walk.back()};
  }
  return {};
}

std::string about(const Arguments& /*query*/, Desk& desk) {
  const WordSource& source = desk.site().source();
  const auto [from, to] = sample_pair(desk);
  return fmt::format(R"({{"words":{},"moves":{},"sample":[{},{}]}})", source.lexicon().size(),
                     report::json_string(to_string(source.moves())), report::json_string(from),
                     report::json_string(to));
}

}  // namespace

std::vector<Route> solver_routes() {
  using enum Parameter::Kind;
  return {
      {"/api/solve",
       {{"from", required},
        {"to", required},
        {"moves"},
        {"avoid", repeats},
        {"any-end", flag},
        {"via", repeats},
        {"cost"},
        {"count", flag},
        {"all", flag},
        {"limit"}},
       solve},
      {"/api/lock",
       {{"target", required},
        {"start"},
        {"avoid", repeats},
        {"count", flag},
        {"all", flag},
        {"limit"}},
       lock},
      {"/api/neighbors", {{"word", required}, {"moves"}, {"avoid", repeats}}, neighbors},
      {"/api/about", {}, about},
  };
}

}  // namespace ladder::app::server
