#pragma once

#include <cstddef>
#include <cstdint>

#include "base/buffer.hpp"
#include "base/ids.hpp"

namespace ladder::graph {

/// The steps between every two nodes of a graph: a byte for each pair within a component. Each node
/// has a column, with a cell for each later node of its component. analysis/ fills it.
struct DistanceTable {
  static constexpr std::uint32_t most_steps = 255;
  static constexpr std::uint32_t too_far = most_steps + 1;
  static constexpr std::uint32_t unconnected = UINT32_MAX;

  struct Column {
    std::uint32_t component;
    std::uint32_t place;   ///< In the component.
    std::uint32_t origin;  ///< Where the cell for place 0 would be, modulo 2^32.
    std::uint32_t stride;
  };

  /// The steps, `too_far` if they are more than `most_steps`, or `unconnected`.
  [[nodiscard]] std::uint32_t steps(Node a, Node b) const {
    if (columns[a].component != columns[b].component) return unconnected;
    if (a == b) return 0;
    // Which is first is unpredictable, and an index needs no branch.
    const Column* const both[] = {&columns[a], &columns[b]};
    const auto first = static_cast<std::size_t>(both[1]->place < both[0]->place);
    const std::uint32_t at = both[first]->origin + both[1 - first]->place * both[first]->stride;
    return cells[at] == 0 ? too_far : cells[at];
  }

  Buffer<Column> columns;
  Buffer<std::uint8_t> cells;
};

}  // namespace ladder::graph
