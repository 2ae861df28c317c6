#pragma once

#include <cstdint>
#include <span>

#include "base/buffer.hpp"
#include "graph/adjacency.hpp"
#include "search/expander.hpp"

namespace ladder::search {

/// Plain breadth-first search: the steps from one node to every node that it can reach.
class SingleSourceBfs {
 public:
  explicit SingleSourceBfs(const graph::Adjacency& space)
      : expander_(space), words_to_(space.size()), queue_(space.size() + 1) {}

  /// The nodes that `source` reaches, nearest first. Valid until the next run.
  std::span<const Node> run(Node source) { return run({&source, 1}); }
  /// The same, from whichever of some distinct nodes is nearest.
  std::span<const Node> run(std::span<const Node> sources);

  /// For a node that the last run reached.
  [[nodiscard]] std::uint32_t steps(Node node) const { return words_to_[node] - 1; }

 private:
  FrontierExpander<graph::Adjacency> expander_;
  Buffer<std::uint32_t> words_to_;  ///< The steps plus 1, or 0 if not reached.
  Buffer<Node> queue_;
  std::size_t reached_ = 0;
};

}  // namespace ladder::search
