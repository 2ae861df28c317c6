#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <ladder/control.hpp>

#include "graph/adjacency.hpp"

namespace ladder::search {

/// The connected components of a graph. Each lists its nodes outwards from its best-connected one,
/// so nodes that stand close in the list are about equally central.
class Components {
 public:
  Components(const graph::Adjacency& space, const Control& control);

  [[nodiscard]] std::size_t count() const { return starts_.size() - 1; }
  std::span<const Node> operator[](std::size_t component) const {
    return {nodes_.data() + starts_[component], nodes_.data() + starts_[component + 1]};
  }

  [[nodiscard]] std::uint32_t component_of(Node node) const { return locations_[node].component; }
  /// Where the node stands in its component's list.
  [[nodiscard]] std::uint32_t place_of(Node node) const { return locations_[node].place; }

 private:
  struct Location {
    std::uint32_t component;
    std::uint32_t place;
  };

  std::vector<Node> nodes_;
  std::vector<std::uint32_t> starts_{0};
  std::vector<Location> locations_;
};

}  // namespace ladder::search
