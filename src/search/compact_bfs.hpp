// BidirectionalBfs for the commonest question: one listed word to another with nothing avoided, in
// a graph whose nodes fit 16 bits and that has no hubs.
//
// With nothing to avoid, a side may mark every neighbour that it sees as its own, new or not, so an
// edge costs no unpredictable branch. Depths are marked only when a ladder is traced: a second
// array for them would crowd the first out of cache. Each search uses higher marks than the last,
// so they need not be cleared.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "graph/subgraph.hpp"
#include "search/compact_kernel.hpp"

namespace ladder::search {

class CompactBfs {
 public:
  /// Needs `space.is_compact()`. A search is then too short to need a report of progress.
  /// `is_portable` lets tests run the code for other processors.
  explicit CompactBfs(const graph::Adjacency& space, bool is_portable = false);

  /// The fewest steps between two different nodes, if any ladder joins them.
  std::optional<std::size_t> meet(Node source, Node target);

  /// About how many nodes the last `meet` reached.
  [[nodiscard]] std::size_t reached() const { return sides_[0].reached() + sides_[1].reached(); }

  /// After `meet` has found steps: one shortest ladder.
  void trace(std::vector<Node>& path);

  /// After `meet` has found steps, and once only: of the shortest ladders whose rarest inner word
  /// is the most familiar, the first in order. `subgraph` is the one that was searched.
  void trace_most_familiar(const graph::Subgraph& subgraph, std::vector<Node>& path);

 private:
  using Id = compact::Id;
  using Mark = compact::Mark;

  struct Side {
    explicit Side(std::size_t nodes) : queue(nodes + compact::stride), starts(nodes + 2) {}

    [[nodiscard]] std::span<const Id> level(std::size_t at) const {
      return {&queue[starts[at]], &queue[starts[at + 1]]};
    }
    [[nodiscard]] std::span<const Id> frontier() const { return level(depth); }
    [[nodiscard]] std::size_t reached() const { return starts[depth + 1]; }

    Buffer<Id> queue;
    Buffer<std::uint32_t> starts;  ///< Of each level in the queue.
    std::size_t depth = 0;
  };

  // Neighbours differ in depth, or in place, by at most 1, so either is kept modulo 3.
  static constexpr unsigned marks_per_search = 11;
  [[nodiscard]] Mark owned_by(std::size_t side) const { return static_cast<Mark>(lowest_ + side); }
  [[nodiscard]] Mark at_depth(std::size_t side, std::size_t depth) const {
    return static_cast<Mark>(lowest_ + 2 + 3 * side + depth % 3);
  }
  [[nodiscard]] Mark on_ladder(std::size_t place) const { return at_depth(2, place); }

  [[nodiscard]] std::size_t steps() const { return sides_[0].depth + 1 + sides_[1].depth; }
  /// Where in the ladder a node at this depth of this side stands.
  [[nodiscard]] std::size_t place_of(std::size_t side, std::size_t depth) const {
    return side == 0 ? depth : steps() - depth;
  }

  /// How many of a side's levels lie before `met_`.
  [[nodiscard]] std::size_t levels_passed(std::size_t side) const {
    return sides_[side].depth + (side == turn_ ? 1 : 0);
  }

  template <class Kernel>
  std::span<Id> next_batch(std::span<const Id>& nodes);
  template <class Kernel>
  bool grow();
  void mark_depths();
  std::span<const Id> take(std::span<const Id> nodes, Mark wanted, std::size_t place);
  void find_layers(bool only_first_half);
  std::uint32_t rate_layers(const graph::Subgraph& subgraph);
  template <class Fits>
  [[nodiscard]] Node first_neighbor(Node node, Fits fits) const;

  const graph::Adjacency* space_;
  bool is_portable_;
  Buffer<Mark> marks_;  ///< Anything below `lowest_` means "not reached".
  unsigned lowest_ = 1;
  std::array<Side, 2> sides_;
  std::size_t turn_ = 0;  ///< The side that grew last.
  Id met_{};              ///< In the other side's frontier, and next to that side's.
  Buffer<Id> batch_;
  Buffer<compact::Picks> picks_;

  Buffer<Id> layer_nodes_;
  std::size_t layer_nodes_used_ = 0;
  std::vector<std::span<const Id>> layers_;
  Buffer<std::uint32_t> rarest_;  ///< The lowest that the highest rank from a node on can be.
};

}  // namespace ladder::search
