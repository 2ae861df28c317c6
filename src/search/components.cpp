#include "search/components.hpp"

#include <algorithm>

#include "base/progress_ticker.hpp"
#include "search/one_source.hpp"

namespace ladder::search {

Components::Components(const graph::Adjacency& space, const Control& control) {
  constexpr std::uint32_t homeless = UINT32_MAX;
  homes_.assign(space.size(), {homeless, 0});
  nodes_.reserve(space.size());
  OneSource search(space);
  ProgressTicker ticker(control, "finding components", space.size());
  for (std::uint32_t first = 0; first < space.size(); ++first) {
    if (homes_[first].component != homeless) continue;
    std::span<const Node> nodes = search.run(Node{first});
    nodes = search.run(*std::max_element(nodes.begin(), nodes.end(), [&](Node a, Node b) {
      return space.neighbors(a).size() < space.neighbors(b).size();
    }));
    for (std::uint32_t place = 0; place < nodes.size(); ++place) {
      homes_[nodes[place]] = {static_cast<std::uint32_t>(count()), place};
    }
    nodes_.insert(nodes_.end(), nodes.begin(), nodes.end());
    starts_.push_back(static_cast<std::uint32_t>(nodes_.size()));
    ticker.tick(nodes.size());
  }
}

}  // namespace ladder::search
