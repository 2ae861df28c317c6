#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "graph/adjacency.hpp"
#include "search/space.hpp"

namespace ladder::search {

/// What a ladder costs: the sum over its steps, plus a charge at each end.
struct Prices {
  /// At least 1, and never more than going by way of a third node next to both.
  std::function<std::uint64_t(Node from, Node to)> step;
  /// Whether `step` looks only at `from`. If so, a hub is opened just once.
  bool by_first_node = false;
  std::function<std::uint64_t(Node source)> start;
  std::function<std::uint64_t(Node target)> finish;
};

/// The cheapest ladder; of those the shortest, and of those the first in order. Empty if none.
std::vector<Node> cheapest_path(const graph::Adjacency& space, const Ends& ends,
                                const Prices& prices, const Control& control);

}  // namespace ladder::search
