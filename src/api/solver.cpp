#include <ladder/solver.hpp>

#include "api/access.hpp"
#include "search/best_ladder.hpp"
#include "search/count.hpp"
#include "search/ladder_enumerator.hpp"
#include "search/searcher.hpp"

namespace ladder {

std::string_view to_string(Reason reason) {
  switch (reason) {
    case Reason::end_avoided:
      return "end_avoided";
    case Reason::different_lengths:
      return "different_lengths";
    case Reason::end_not_in_list:
      return "end_not_in_list";
    case Reason::not_connected:
      break;
  }
  return "not_connected";
}

class Solver::State {
 public:
  State(const Graph& of, Control control)
      : graph(of), asker(detail::Access::atlas(of), std::move(control)) {}

  const search::Query& pose(std::string_view from, std::string_view to,
                            const Constraints& constraints) {
    return asker.pose(from, to, constraints.avoid, constraints.any_end);
  }

  Graph graph;
  search::Searcher asker;
};

Solver::Solver(const Graph& graph, Control control)
    : state_(std::make_unique<State>(graph, std::move(control))) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

std::optional<std::size_t> Solver::distance(std::string_view from, std::string_view to,
                                            const Constraints& constraints) {
  state_->pose(from, to, constraints);
  return state_->asker.steps();
}

Ladder Solver::any_ladder(std::string_view from, std::string_view to,
                          const Constraints& constraints) {
  state_->pose(from, to, constraints);
  return state_->asker.any_ladder();
}

Answer Solver::solve(std::string_view from, std::string_view to, const Constraints& constraints,
                     const Route& route) {
  const detail::GraphIndex& atlas = detail::Access::atlas(state_->graph);
  search::require_meaning(route.cost, atlas);
  const Spelling spelling = atlas.table().spelling();
  std::vector<std::string> stops{normalize(from, spelling)};
  for (const std::string& word : route.via) stops.push_back(normalize(word, spelling));
  stops.push_back(normalize(to, spelling));

  Answer answer{.from = stops.front(), .to = stops.back(), .ladder = {stops.front()}};
  search::Searcher& asker = state_->asker;
  const auto give_up = [&] {
    answer.ladder.clear();
    answer.gap = asker.gap();
    return answer;
  };
  // A fault in the two ends is reported before one on the way.
  if (!route.via.empty() && state_->pose(from, to, constraints).refusal) return give_up();
  for (std::size_t stop = 1; stop < stops.size(); ++stop) {
    const bool any_end = constraints.any_end && stops[stop] == stops.back();
    const Ladder leg = search::best_ladder(
        asker, asker.pose(stops[stop - 1], stops[stop], constraints.avoid, any_end), route.cost);
    if (leg.empty()) return give_up();
    answer.ladder.insert(answer.ladder.end(), leg.begin() + 1, leg.end());
  }
  answer.cost = search::cost_of(answer.ladder, route.cost, atlas.table());
  return answer;
}

std::string Solver::count(std::string_view from, std::string_view to,
                          const Constraints& constraints) {
  state_->pose(from, to, constraints);
  const auto layers = state_->asker.layers();
  if (!layers) return "0";
  if (layers->empty()) return "1";
  return search::count_ladders(*layers, state_->asker.fold(), state_->asker.control());
}

Ladders Solver::ladders(std::string_view from, std::string_view to,
                        const Constraints& constraints) {
  const search::Query& question = state_->pose(from, to, constraints);
  auto layers = state_->asker.layers();
  if (!layers) return {};
  if (layers->empty()) {
    return Ladders([only = std::optional(question.spell({}))]() mutable {
      return std::exchange(only, std::nullopt);
    });
  }
  return Ladders([keep_alive = state_->graph, question,
                  lister = search::LadderEnumerator(question.part->adjacency(),
                                                    std::move(*layers))]() mutable {
    const std::span<const Node> path = lister.next();
    return path.empty() ? std::nullopt : std::optional(question.spell(path));
  });
}

std::vector<std::vector<std::string>> Solver::layers(std::string_view from, std::string_view to,
                                                     const Constraints& constraints) {
  const search::Query& question = state_->pose(from, to, constraints);
  const auto layers = state_->asker.layers();
  std::vector<std::vector<std::string>> words;
  if (!layers) return words;
  if (question.from_is_guest) words.push_back({question.from});
  for (const std::vector<Node>& layer : *layers) {
    words.emplace_back();
    for (const Node node : layer) words.back().emplace_back(question.part->word(node));
  }
  if (question.to_is_guest) words.push_back({question.to});
  return words;
}

}  // namespace ladder
