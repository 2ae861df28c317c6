#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "search/space.hpp"

namespace ladder::search {

/// Lays the neighbours of a frontier end to end, a few hundred at a time.
///
/// A loop over one node's neighbours ends at a count that the processor cannot predict, and that
/// misprediction costs more than the neighbours do. One long loop over a batch is three times as
/// fast.
template <Space S>
class FrontierExpander {
 public:
  explicit FrontierExpander(const S& space)
      : space_(&space),
        hub_marks_(space.hub_count()),
        batch_(enough + space.room_for_neighbors()) {}

  /// Calls `visit(batch)` until it returns true, and says whether it did. The batches hold every
  /// neighbour of `nodes`, some more than once, and perhaps `nodes` themselves. `visit` may
  /// overwrite its batch.
  template <class Visit>
  bool any_batch(std::span<const Node> nodes, Visit visit) {
    Node* const begin = batch_.data();
    for (auto node = nodes.begin(); node != nodes.end();) {
      Node* end = begin;
      while (node != nodes.end() && end < begin + enough) end = space_->put_neighbors(*node++, end);
      if (visit(std::span(begin, end))) return true;
    }
    if (space_->hub_count() == 0) return false;

    hub_marks_.forget();
    for (const Node node : nodes) {
      for (const Hub hub : space_->hubs(node)) {
        if (!hub_marks_.open(hub)) continue;
        for (std::span<const Node> left = space_->members(hub); !left.empty();) {
          const std::size_t size = std::min(left.size(), enough);
          if (visit(std::span(begin, std::copy_n(left.begin(), size, begin)))) return true;
          left = left.subspan(size);
        }
      }
    }
    return false;
  }

 private:
  static constexpr std::size_t enough = 256;

  const S* space_;
  HubMarks hub_marks_;
  std::vector<Node> batch_;
};

/// Moves the nodes that pass `keep` to `out`, which may be where they are, and returns how many.
/// Which will pass is unpredictable, so it writes each one and never branches; `out` needs a
/// spare place.
template <class Keep>
std::size_t filter_nodes(std::span<const Node> nodes, Node* out, Keep keep) {
  std::size_t kept = 0;
#pragma GCC unroll 4
  for (const Node node : nodes) {
    const bool passes = keep(node);
    out[kept] = node;
    kept += static_cast<std::size_t>(passes);
  }
  return kept;
}

}  // namespace ladder::search
