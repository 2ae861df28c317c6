#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <span>
#include <vector>

#include <ladder/control.hpp>

#include "base/buffer.hpp"
#include "base/ids.hpp"
#include "graph/cliques.hpp"

namespace ladder::graph {

/// A list for each index, all in one array.
template <class T>
struct Lists {
  std::span<const T> operator[](std::size_t index) const {
    return {items.data() + starts[index], items.data() + starts[index + 1]};
  }

  /// Turns each list's size, in `starts`, into its end. Filling a list backwards then leaves its
  /// start there.
  void make_room(std::size_t spare = 0) {
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    items = Buffer<T>(starts[starts.size() - 1] + spare);
  }

  Buffer<std::uint32_t> starts;
  Buffer<T> items;
};

/// A view of lists of neighbours, which have `overrun` spare items at their end.
template <class T, std::size_t overrun>
struct NeighborLists {
  [[nodiscard]] std::span<const T> neighbors(T node) const {
    return {items + starts[node], items + starts[std::size_t{node} + 1]};
  }

  /// Writes the neighbours to `out` and returns their end. To avoid a branch it always copies at
  /// least `overrun` items, a `Block` at a time.
  template <class Block = T[overrun]>
  T* put_neighbors(T node, T* out) const {
    const std::size_t start = starts[node];
    const std::size_t size = starts[std::size_t{node} + 1] - start;
    for (std::size_t at = 0; at < overrun; at += sizeof(Block) / sizeof(T)) {
      Block block;
      std::memcpy(&block, items + start + at, sizeof block);
      std::memcpy(out + at, &block, sizeof block);
    }
    if (size > overrun) [[unlikely]] {
      std::copy_n(items + start + overrun, size - overrun, out + overrun);
    }
    return out + size;
  }

  const std::uint32_t* starts;
  const T* items;
};

/// Adjacency lists. A small clique is stored as edges, which are quickest to follow.
/// A large one, whose k members would make k² of them, becomes a hub that its members share.
/// So a node's neighbours are those in `neighbors`, and the other members of its hubs; no node is
/// among them twice.
class Adjacency {
  static constexpr std::size_t overrun = 24;
  static constexpr std::size_t compact_overrun = 32;

 public:
  enum CompactNode : std::uint16_t {};
  using CompactLists = NeighborLists<CompactNode, compact_overrun>;

  Adjacency() = default;
  Adjacency(std::size_t nodes, const std::vector<Cliques>& cliques, const Control& control);

  /// Calls `visit` with every data member, to write or read an image.
  static void for_each_field(auto& self, auto& visit) {
    const auto each = [&](auto&... fields) { (visit(fields), ...); };
    each(self.neighbors_.starts, self.neighbors_.items, self.compact_items_, self.longest_list_,
         self.hub_count_, self.hubs_.starts, self.hubs_.items, self.members_.starts,
         self.members_.items);
  }

  [[nodiscard]] std::size_t size() const { return neighbors_.starts.size() - 1; }
  /// In order.
  [[nodiscard]] std::span<const Node> neighbors(Node node) const { return neighbors_[node]; }

  /// Writes the neighbours to `out`, which has `room_for_neighbors()`, and returns their end.
  Node* put_neighbors(Node node, Node* out) const {
    return NeighborLists<Node, overrun>{neighbors_.starts.data(), neighbors_.items.data()}
        .put_neighbors(node, out);
  }
  [[nodiscard]] std::size_t room_for_neighbors() const {
    return std::max(compact_overrun, longest_list_);
  }

  /// A graph with no hubs whose nodes fit 16 bits has its lists in that width too, so that twice as
  /// many stay in cache.
  [[nodiscard]] bool is_compact() const { return !compact_items_.empty(); }
  [[nodiscard]] CompactLists compact_lists() const {
    return {neighbors_.starts.data(), compact_items_.data()};
  }

  [[nodiscard]] std::size_t hub_count() const { return hub_count_; }
  [[nodiscard]] std::span<const Hub> hubs(Node node) const {
    return hub_count_ == 0 ? std::span<const Hub>() : hubs_[node];
  }
  /// In order.
  [[nodiscard]] std::span<const Node> members(Hub hub) const { return members_[hub]; }

  /// Every neighbour, direct or through a hub, in order.
  [[nodiscard]] std::vector<Node> all_neighbors(Node node) const;

  /// The entries in all the lists together: the work of one pass over the whole graph.
  [[nodiscard]] std::size_t arcs() const {
    return neighbors_.items.size() - overrun + 2 * members_.items.size();
  }

 private:
  void add_few_edges(std::size_t nodes, const std::vector<Cliques>& cliques, std::size_t largest);
  void add_edges(std::size_t nodes, const std::vector<Cliques>& cliques, std::size_t largest,
                 const Control& control);
  void add_hubs(const std::vector<Cliques>& cliques, std::size_t largest);

  Lists<Node> neighbors_;  ///< With `overrun` spare items at the end.
  Buffer<CompactNode> compact_items_;
  std::size_t longest_list_ = 0;
  std::size_t hub_count_ = 0;
  Lists<Hub> hubs_;
  Lists<Node> members_;
};

}  // namespace ladder::graph
