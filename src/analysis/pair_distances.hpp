#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "graph/adjacency.hpp"
#include "search/bidirectional_bfs.hpp"
#include "search/components.hpp"

namespace ladder::analysis {

struct NodePair {
  Node from;
  Node to;
  std::size_t answer;  ///< Where in the results its steps belong.
};

/// The steps between many pairs of one graph. A few pairs are cheapest one by one, from both ends.
/// When there are so many that they share sources, a multi-source search answers all the pairs of
/// 512 sources at once. A sample of the pairs decides which is used.
class PairDistances {
 public:
  enum class Strategy { cheapest, one_by_one, multi_source };

  explicit PairDistances(const graph::Adjacency& space) : space_(&space) {}

  /// Sets `results[pair.answer]` to each pair's steps, or to -1. Each pair's ends differ.
  void solve(std::span<const NodePair> pairs, std::span<std::int32_t> results,
             const Control& control, Strategy strategy = Strategy::cheapest);

 private:
  using Search = search::BidirectionalBfs<graph::Adjacency>;

  Search& search_for(unsigned worker);
  void one_by_one(std::span<const NodePair> pairs, std::span<std::int32_t> results,
                  const Control& control);
  bool multi_source_pays(std::span<const NodePair> pairs, std::size_t nodes, std::size_t sources,
                         const Control& control);

  const graph::Adjacency* space_;
  std::vector<std::unique_ptr<Search>> searches_;  ///< One for each worker.
  std::optional<search::Components> components_;
};

}  // namespace ladder::analysis
