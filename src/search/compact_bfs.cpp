#include "search/compact_bfs.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace ladder::search {
namespace {

constexpr std::size_t batch_nodes = 48;
using compact::stride;

}  // namespace

CompactBfs::CompactBfs(const graph::Adjacency& space, bool is_portable)
    : space_(&space),
      is_portable_(is_portable),
      marks_(space.size()),
      sides_{Side(space.size()), Side(space.size())},
      batch_(batch_nodes * space.room_for_neighbors() + stride),
      picks_(batch_.size() / stride),
      layer_nodes_(space.size() + 1) {
  assert(space.is_compact());
}

/// Takes some nodes off the back of `nodes`, and lays their neighbours end to end. It pads them to
/// a whole stride with one of those nodes.
template <class Kernel>
std::span<CompactBfs::Id> CompactBfs::next_batch(std::span<const Id>& nodes) {
  const graph::Adjacency::CompactLists lists = space_->compact_lists();
  Id* const begin = batch_.data();
  Id* end = begin;
  const std::span<const Id> taken = nodes.last(std::min(nodes.size(), batch_nodes));
  for (const Id node : taken) end = lists.put_neighbors<typename Kernel::Block>(node, end);
  std::fill_n(end, stride, Id{taken[0]});
  nodes = nodes.first(nodes.size() - taken.size());
  return {begin, (static_cast<std::size_t>(end - begin) + stride - 1) / stride * stride};
}

/// Moves a frontier one level out, unless it is next to the other: then it returns true, and the
/// frontier keeps only the nodes that might be.
template <class Kernel>
bool CompactBfs::grow() {
  Side& side = sides_[turn_];
  const compact::Claim claim{static_cast<Mark>(lowest_ - 1), owned_by(turn_), owned_by(1 - turn_),
                             picks_.data()};
  Id* end = &side.queue[side.reached()];
  for (std::span<const Id> left = side.frontier(); !left.empty();) {
    const std::size_t unexpanded = left.size();
    end = Kernel::claim(next_batch<Kernel>(left), marks_.data(), claim, end, met_);
    if (end == nullptr) {
      side.starts[side.depth + 1] =
          static_cast<std::uint32_t>(side.starts[side.depth] + unexpanded);
      return true;
    }
  }
  side.starts[++side.depth + 1] = static_cast<std::uint32_t>(end - side.queue.data());
  return false;
}

std::optional<std::size_t> CompactBfs::meet(Node source, Node target) {
  assert(source != target);
  lowest_ += marks_per_search;
  if (lowest_ + marks_per_search > compact::never_used) {
    std::fill(marks_.begin(), marks_.end(), compact::cleared);
    lowest_ = 1;
  }
  for (std::size_t at = 0; at < 2; ++at) {
    Side& side = sides_[at];
    side.queue[0] = static_cast<Id>(at == 0 ? source : target);
    side.starts[1] = 1;
    side.depth = 0;
    marks_[side.queue[0]] = owned_by(at);
  }
  const bool has_met = compact::with_kernel(is_portable_, [this]<class Kernel>(Kernel) {
    for (turn_ = 0;; turn_ = 1 - turn_) {
      do {
        if (sides_[turn_].frontier().empty()) return false;
        if (grow<Kernel>()) return true;
      } while (sides_[turn_].frontier().size() < sides_[1 - turn_].frontier().size());
    }
  });
  return has_met ? std::optional(steps()) : std::nullopt;
}

/// One must fit.
template <class Fits>
Node CompactBfs::first_neighbor(Node node, Fits fits) const {
  const std::span<const Id> all = space_->compact_lists().neighbors(static_cast<Id>(node));
  const Id* next = all.data();
  while (!fits(*next)) ++next;
  assert(next < all.data() + all.size());
  return static_cast<Node>(*next);
}

void CompactBfs::mark_depths() {
  Mark* const marks = marks_.data();
  for (std::size_t side = 0; side < 2; ++side) {
    for (std::size_t depth = 0; depth < levels_passed(side); ++depth) {
      const Mark mark = at_depth(side, depth);
      for (const Id node : sides_[side].level(depth)) marks[node] = mark;
    }
  }
}

void CompactBfs::trace(std::vector<Node>& path) {
  mark_depths();
  path.resize(steps() + 1);
  path[place_of(1 - turn_, sides_[1 - turn_].depth)] = static_cast<Node>(met_);
  for (std::size_t side = 0; side < 2; ++side) {
    auto node = static_cast<Node>(met_);
    for (std::size_t depth = levels_passed(side); depth-- > 0;) {
      const Mark wanted = at_depth(side, depth);
      node = first_neighbor(node, [&](Id next) { return marks_[next] == wanted; });
      path[place_of(side, depth)] = node;
    }
  }
}

/// Makes the layer at `place` from the neighbours of `nodes` that are marked `wanted`.
std::span<const CompactBfs::Id> CompactBfs::take(std::span<const Id> nodes, Mark wanted,
                                                 std::size_t place) {
  const Mark taken = on_ladder(place);
  Mark* const marks = marks_.data();
  Id* const layer = &layer_nodes_[layer_nodes_used_];
  std::size_t size = 0;
  while (!nodes.empty()) {
    const std::span<Id> found = compact::with_kernel(is_portable_, [&]<class Kernel>(Kernel) {
      const std::span<Id> batch = next_batch<Kernel>(nodes);
      return std::span(batch.data(), Kernel::select(batch, marks, wanted, batch.data()));
    });
    for (const Id next : found) {
      layer[size] = next;
      size += static_cast<std::size_t>(std::exchange(marks[next], taken) != taken);
    }
  }
  assert(size > 0);  // A shortest ladder passes through every layer.
  layer_nodes_used_ += size;
  return layers_[place] = {layer, size};
}

/// Marks the nodes of all shortest ladders, outwards from where the sides met.
void CompactBfs::find_layers(bool only_first_half) {
  layers_.assign(steps() + 1, {});
  layer_nodes_used_ = 0;
  mark_depths();
  const std::size_t other = 1 - turn_;
  const std::span<const Id> middle =
      take(sides_[turn_].frontier(), owned_by(other), place_of(other, sides_[other].depth));
  for (std::size_t side = 0; side < (only_first_half ? 1 : 2); ++side) {
    std::span<const Id> layer = middle;
    // An end is in every ladder, and needs no mark.
    for (std::size_t depth = levels_passed(side); depth-- > 1;) {
      layer = take(layer, at_depth(side, depth), place_of(side, depth));
    }
  }
}

/// Fills `rarest_` for the inner layers, and returns the best that a whole ladder can do.
std::uint32_t CompactBfs::rate_layers(const graph::Subgraph& subgraph) {
  if (rarest_.empty()) rarest_ = Buffer<std::uint32_t>(space_->size());
  const graph::Adjacency::CompactLists lists = space_->compact_lists();
  std::uint32_t best = 0;
  for (std::size_t place = steps() - 1; place > 0; --place) {
    const Mark onward = on_ladder(place + 1);
    best = UINT32_MAX;
    for (const Id node : layers_[place]) {
      std::uint32_t rest = 0;
      if (place + 1 < steps()) {
        rest = UINT32_MAX;
        for (const Id next : lists.neighbors(node)) {
          if (marks_[next] == onward) rest = std::min(rest, rarest_[next]);
        }
      }
      rarest_[node] = std::max(rest, subgraph.table().rank(subgraph.id(static_cast<Node>(node))));
      best = std::min(best, rarest_[node]);
    }
  }
  return best;
}

void CompactBfs::trace_most_familiar(const graph::Subgraph& subgraph, std::vector<Node>& path) {
  // Where all words are equally familiar, any step that nears the target will do after the middle.
  const bool is_ranked = subgraph.table().has_familiarity();
  find_layers(!is_ranked);
  const std::uint32_t best = is_ranked ? rate_layers(subgraph) : 0;
  path.resize(steps() + 1);
  path.front() = static_cast<Node>(sides_[0].queue[0]);
  path.back() = static_cast<Node>(sides_[1].queue[0]);
  for (std::size_t place = 1; place < steps(); ++place) {
    const Mark wanted = layers_[place].empty() ? at_depth(1, steps() - place) : on_ladder(place);
    path[place] = first_neighbor(path[place - 1], [&](Id next) {
      return marks_[next] == wanted && (!is_ranked || rarest_[next] <= best);
    });
  }
}

}  // namespace ladder::search
