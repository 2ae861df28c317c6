#include <map>

#include <ladder/analysis.hpp>
#include <ladder/solver.hpp>

#include "analysis/connectivity.hpp"
#include "analysis/diameter.hpp"
#include "analysis/histogram.hpp"
#include "api/access.hpp"
#include "base/progress_ticker.hpp"

namespace ladder {

using detail::Access;

Statistics statistics(const Graph& graph, const Control& control) {
  const detail::WordTable& table = Access::table(graph.lexicon());
  return analysis::summarize(analysis::Connectivity(table, graph.moves(), control), table, control);
}

std::vector<WordStatistics> word_statistics(const Graph& graph, const Control& control) {
  const detail::WordTable& table = Access::table(graph.lexicon());
  return analysis::describe_words(analysis::Connectivity(table, graph.moves(), control),
                                  table.size());
}

Ladder hardest_ladder(const Graph& graph, const Control& control) {
  const auto ends = analysis::farthest_pair(Access::index(graph), control);
  return ends ? Solver(graph, control).solve(ends->first, ends->second).ladder : Ladder();
}

std::vector<std::uint64_t> distance_histogram(const Graph& graph, const Control& control) {
  return analysis::histogram(Access::index(graph), control);
}

void for_each_edge(const Graph& graph,
                   const std::function<void(std::string_view, std::string_view)>& visit,
                   const Control& control) {
  const detail::GraphIndex& index = Access::index(graph);
  const detail::WordTable& table = index.table();
  // Each subgraph's nodes are in word order, so a word is the next node of its subgraph.
  std::map<const graph::Subgraph*, std::uint32_t> next_node;
  ProgressTicker ticker(control, "listing edges", table.size());
  for (const WordId id : table.ids()) {
    const graph::Subgraph& subgraph = index.subgraph(table.letters(id), control);
    const Node node{next_node[&subgraph]++};
    for (const Node other : subgraph.adjacency().all_neighbors(node)) {
      if (node < other) visit(table[id], subgraph.word(other));
    }
    ticker.tick();
  }
}

}  // namespace ladder
