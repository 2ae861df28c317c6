#include "search/components.hpp"

#include <algorithm>

#include "base/progress_ticker.hpp"
#include "search/single_source_bfs.hpp"

namespace ladder::search {

Components::Components(const graph::Adjacency& space, const Control& control) {
  constexpr std::uint32_t unassigned = UINT32_MAX;
  locations_.assign(space.size(), {unassigned, 0});
  nodes_.reserve(space.size());
  SingleSourceBfs search(space);
  ProgressTicker ticker(control, "finding components", space.size());
  for (std::uint32_t first = 0; first < space.size(); ++first) {
    if (locations_[first].component != unassigned) continue;
    std::span<const Node> nodes = search.run(Node{first});
    nodes = search.run(*std::max_element(nodes.begin(), nodes.end(), [&](Node a, Node b) {
      return space.neighbors(a).size() < space.neighbors(b).size();
    }));
    for (std::uint32_t place = 0; place < nodes.size(); ++place) {
      locations_[nodes[place]] = {static_cast<std::uint32_t>(count()), place};
    }
    nodes_.insert(nodes_.end(), nodes.begin(), nodes.end());
    starts_.push_back(static_cast<std::uint32_t>(nodes_.size()));
    ticker.tick(nodes.size());
  }
}

}  // namespace ladder::search
