// Breadth-first search from both ends at once, always growing the smaller frontier by a whole
// level.
//
// Invariant: each side has marked exactly the nodes within its depth of its end, and no node is
// marked by both. So the first edge found between the two lies on a shortest ladder, and it joins
// their frontiers.
//
// A node's mark is one byte: its side, and its depth modulo 3. Neighbours differ in depth by at
// most 1, so that is enough to tell the way back, and no parents need be stored. Each search uses
// higher marks than the last, so they need not be cleared.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/buffer.hpp"
#include "base/progress_ticker.hpp"
#include "search/expander.hpp"

namespace ladder::search {

template <Space S>
class BidirectionalBfs {
 public:
  explicit BidirectionalBfs(const S& space)
      : space_(&space),
        marks_(space.size()),
        expander_(space),
        sides_{Side(space.size(), 0), Side(space.size(), 3)} {}

  /// The fewest steps from a source to a target, if any ladder joins them.
  std::optional<std::size_t> meet(const Ends& ends, const Control& control) {
    start(ends.avoided);
    auto& [forward, backward] = sides_;
    seed(forward, ends.sources);
    shared_ends_.clear();
    for (const Node target : ends.targets) {
      if (marks_[target] == mark(forward, 0)) shared_ends_.push_back(target);
    }
    if (!shared_ends_.empty()) return 0;
    seed(backward, ends.targets);

    ProgressTicker ticker(control, "searching");
    while (!forward.frontier().empty() && !backward.frontier().empty()) {
      ticker.tick(space_->size() >> 8);  // In a vast space, a small level can touch many new pages.
      const std::size_t turn = forward.frontier().size() <= backward.frontier().size() ? 0 : 1;
      const Side& other = sides_[1 - turn];
      if (const auto met = grow(sides_[turn], mark(other, other.depth), ticker)) {
        bridge_[1 - turn] = *met;
        bridge_[turn] = neighbor_marked(*met, mark(sides_[turn], sides_[turn].depth));
        return forward.depth + 1 + backward.depth;
      }
    }
    return std::nullopt;
  }

  /// After `meet` has found steps: one shortest ladder.
  void trace(std::vector<Node>& path) const {
    if (!shared_ends_.empty()) return path.assign(1, shared_ends_[0]);
    const auto& [forward, backward] = sides_;
    path.resize(forward.depth + 2 + backward.depth);
    Node* middle = &path[forward.depth];
    middle[0] = bridge_[0];
    middle[1] = bridge_[1];
    for (std::size_t depth = forward.depth; depth-- > 0;) {
      path[depth] = neighbor_marked(path[depth + 1], mark(forward, depth));
    }
    for (std::size_t depth = backward.depth; depth-- > 0;) {
      const std::size_t place = path.size() - 1 - depth;
      path[place] = neighbor_marked(path[place - 1], mark(backward, depth));
    }
  }

  /// After `meet` has found steps, and once only: all shortest ladders.
  Layers take_layers(const Control& control) {
    if (!shared_ends_.empty()) return {shared_ends_};
    const auto& [forward, backward] = sides_;
    ProgressTicker ticker(control, "tracing");
    Layers layers(forward.depth + 2 + backward.depth);
    std::span<const Node> previous = forward.frontier();
    for (std::size_t depth = backward.depth + 1; depth-- > 0;) {
      previous = layers[layers.size() - 1 - depth] = take(previous, mark(backward, depth), ticker);
    }
    for (std::size_t depth = forward.depth + 1; depth-- > 0;) {
      layers[depth] = take(layers[depth + 1], mark(forward, depth), ticker);
    }
    return layers;
  }

  /// How many nodes `seeds` can reach, themselves included; 0 if that is more than `most`.
  std::size_t island(std::span<const Node> seeds, std::span<const Node> avoided,
                     const Control& control, std::size_t most = SIZE_MAX) {
    start(avoided);
    Side& side = sides_[0];
    seed(side, seeds);
    ProgressTicker ticker(control, "searching");
    while (!side.frontier().empty() && side.end <= most) grow(side, mark(sides_[1], 0), ticker);
    return side.end <= most ? side.end : 0;
  }

  /// How many nodes the last `meet` reached.
  [[nodiscard]] std::size_t reached() const { return sides_[0].end + sides_[1].end; }

 private:
  // Not a character type, which the compiler would have to assume can overwrite anything.
  enum Mark : std::uint8_t {};
  static constexpr unsigned marks_per_search = 7;

  struct Side {
    // One spare place, for `filter_nodes`.
    Side(std::size_t nodes, unsigned first) : queue(nodes + 1), first_mark(first) {}
    [[nodiscard]] std::span<const Node> frontier() const {
      return {queue.data() + begin, queue.data() + end};
    }

    Buffer<Node> queue;
    unsigned first_mark;
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t depth = 0;
  };

  [[nodiscard]] Mark mark(const Side& side, std::size_t depth) const {
    return static_cast<Mark>(lowest_ + side.first_mark + depth % 3);
  }
  [[nodiscard]] Mark closed() const { return static_cast<Mark>(lowest_ + marks_per_search - 1); }

  void start(std::span<const Node> avoided) {
    lowest_ += marks_per_search;
    if (lowest_ + marks_per_search > 256) {
      std::fill(marks_.begin(), marks_.end(), Mark{});
      lowest_ = 1;
    }
    for (const Node node : avoided) marks_[node] = closed();
    for (Side& side : sides_) side.begin = side.end = side.depth = 0;
  }

  void seed(Side& side, std::span<const Node> nodes) {
    for (const Node node : nodes) {
      if (marks_[node] >= lowest_) continue;
      marks_[node] = mark(side, 0);
      side.queue[side.end++] = node;
    }
  }

  /// Moves a frontier one level out, unless it is next to a node marked `goal`: then it returns
  /// that node, and the frontier stays.
  std::optional<Node> grow(Side& side, Mark goal, ProgressTicker& ticker) {
    const auto lowest = static_cast<Mark>(lowest_);
    const Mark reached = mark(side, side.depth + 1);
    Mark* const marks = marks_.data();
    std::size_t end = side.end;
    Node met{};
    const bool has_met = expander_.any_batch(side.frontier(), [&](std::span<Node> batch) {
      std::size_t unmarked = 0;
#pragma GCC unroll 4
      for (const Node next : batch) {
        const Mark found = marks[next];
        if (found == goal) {
          met = next;
          return true;
        }
        batch[unmarked] = next;
        unmarked += static_cast<std::size_t>(found < lowest);
      }
      end += filter_nodes(batch.first(unmarked), &side.queue[end],
                          [&](Node next) { return std::exchange(marks[next], reached) < lowest; });
      ticker.tick(batch.size());
      return false;
    });
    assert(end <= space_->size());  // No node is queued twice.
    if (has_met) return met;
    side.begin = std::exchange(side.end, end);
    ++side.depth;
    return std::nullopt;
  }

  /// The first neighbour of `node` with the mark `wanted`. One must exist.
  [[nodiscard]] Node neighbor_marked(Node node, Mark wanted) const {
    for (const Node next : space_->neighbors(node)) {
      if (marks_[next] == wanted) return next;
    }
    for (const Hub hub : space_->hubs(node)) {
      for (const Node next : space_->members(hub)) {
        if (marks_[next] == wanted) return next;
      }
    }
    assert(false && "a marked node has a neighbour one level nearer its end");
    __builtin_unreachable();
  }

  /// The neighbours of `nodes` that are marked `wanted`, in order. It closes them.
  std::vector<Node> take(std::span<const Node> nodes, Mark wanted, ProgressTicker& ticker) {
    std::vector<Node> taken;
    expander_.any_batch(nodes, [&](std::span<const Node> batch) {
      for (const Node next : batch) {
        if (marks_[next] != wanted) continue;
        marks_[next] = closed();
        taken.push_back(next);
      }
      ticker.tick(batch.size());
      return false;
    });
    assert(!taken.empty());  // A shortest ladder passes through every layer.
    std::sort(taken.begin(), taken.end());
    return taken;
  }

  const S* space_;
  Buffer<Mark> marks_;  ///< Anything below `lowest_` means "not reached".
  unsigned lowest_ = 1;
  FrontierExpander<S> expander_;
  std::array<Side, 2> sides_;
  std::array<Node, 2> bridge_{};   ///< The edge that joined the frontiers.
  std::vector<Node> shared_ends_;  ///< Sources that are targets too.
};

}  // namespace ladder::search
