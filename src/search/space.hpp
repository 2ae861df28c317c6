// What the searches run on. Word graphs and locks are both Spaces, so each search is written once.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

#include "base/ids.hpp"

namespace ladder::search {

/// An undirected graph. A node's neighbours are `neighbors(node)` and the other members of its
/// hubs, with none given twice. Members are in order.
template <class T>
concept Space = requires(const T& space, Node node, Hub hub) {
  { space.size() } -> std::convertible_to<std::size_t>;
  { space.neighbors(node) } -> std::ranges::range;
  // The same neighbours, written to an array with `room_for_neighbors()` to spare. Returns their
  // end.
  { space.put_neighbors(node, &node) } -> std::same_as<Node*>;
  { space.room_for_neighbors() } -> std::convertible_to<std::size_t>;
  { space.hub_count() } -> std::convertible_to<std::size_t>;
  { space.hubs(node) } -> std::convertible_to<std::span<const Hub>>;
  { space.members(hub) } -> std::convertible_to<std::span<const Node>>;
};

/// A ladder starts at any source, ends at any target and touches no avoided node. Sets let an
/// unlisted word be an end: its neighbours are given in its place.
struct Ends {
  std::span<const Node> sources;
  std::span<const Node> targets;
  std::span<const Node> avoided;
};

/// For each place in a shortest ladder, the nodes that can stand there, in order. Each has a
/// neighbour in the layers on both sides, so every walk from the first layer reaches the last.
using Layers = std::vector<std::vector<Node>>;

/// Remembers which hubs have been opened, so that a search goes through each one once and not once
/// for every member.
class HubMarks {
 public:
  explicit HubMarks(std::size_t hubs) : opened_in_(hubs) {}

  void forget() {
    if (++round_ != 0) return;
    std::fill(opened_in_.begin(), opened_in_.end(), 0);
    round_ = 1;
  }

  /// True the first time only.
  bool open(Hub hub) { return std::exchange(opened_in_[hub], round_) != round_; }

 private:
  std::vector<std::uint32_t> opened_in_;
  std::uint32_t round_ = 1;
};

}  // namespace ladder::search
