// The inner loop of a MultiSourceBfs, compiled for several kinds of vector instruction.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "search/component_graph.hpp"

namespace ladder::search {

/// One bit for each source of a search: a cache line.
struct alignas(64) SourceSet {
  static constexpr std::size_t capacity = 512;

  [[nodiscard]] bool contains(std::size_t source) const {
    return (words[source / 64] >> source % 64 & 1) != 0;
  }
  void insert(std::size_t source) { words[source / 64] |= std::uint64_t{1} << source % 64; }

  std::array<std::uint64_t, capacity / 64> words;
};

/// For each of `rows`: sets `next[row]` to the union of `current` at the row and its links, and the
/// matching element of `sizes` to that union's size.
using UnionKernel = void (*)(const ComponentGraph& graph, std::span<const ComponentGraph::Row> rows,
                             const SourceSet* current, SourceSet* next, std::uint16_t* sizes);

/// The kernels that this processor can run, fastest first. The last needs no special instructions.
std::vector<UnionKernel> usable_kernels();

}  // namespace ladder::search
