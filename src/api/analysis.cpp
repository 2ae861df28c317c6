#include <map>

#include <ladder/analysis.hpp>
#include <ladder/solver.hpp>

#include "analysis/census.hpp"
#include "analysis/diameter.hpp"
#include "analysis/histogram.hpp"
#include "api/access.hpp"
#include "base/progress_ticker.hpp"

namespace ladder {

using detail::Access;

Statistics statistics(const Graph& graph, const Control& control) {
  const detail::WordTable& table = Access::table(graph.lexicon());
  return analysis::summarize(analysis::Census(table, graph.moves(), control), table, control);
}

std::vector<WordStatistics> word_statistics(const Graph& graph, const Control& control) {
  const detail::WordTable& table = Access::table(graph.lexicon());
  return analysis::describe_words(analysis::Census(table, graph.moves(), control), table.size());
}

Ladder hardest_ladder(const Graph& graph, const Control& control) {
  const auto ends = analysis::farthest_pair(Access::atlas(graph), control);
  return ends ? Solver(graph, control).solve(ends->first, ends->second).ladder : Ladder();
}

std::vector<std::uint64_t> distance_histogram(const Graph& graph, const Control& control) {
  return analysis::histogram(Access::atlas(graph), control);
}

void for_each_edge(const Graph& graph,
                   const std::function<void(std::string_view, std::string_view)>& visit,
                   const Control& control) {
  const detail::GraphIndex& atlas = Access::atlas(graph);
  const detail::WordTable& table = atlas.table();
  // Each part's nodes are in word order, so a word is the next node of its part.
  std::map<const graph::Subgraph*, std::uint32_t> next_node;
  ProgressTicker ticker(control, "listing edges", table.size());
  for (const WordId id : table.ids()) {
    const graph::Subgraph& part = atlas.part(table.letters(id), control);
    const Node node{next_node[&part]++};
    for (const Node other : part.adjacency().all_neighbors(node)) {
      if (node < other) visit(table[id], part.word(other));
    }
    ticker.tick();
  }
}

}  // namespace ladder
