// Finds the far ends of puzzles: breadth-first search from 64 words at once, one bit each.
//
// Invariant: after n steps the frontier holds, for each word, the sources exactly n steps from it
// in the whole graph; those of them with more than one such ladder; and those with one whose words
// are all familiar. A source with no familiar ladder left can set no puzzle, and is dropped.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "graph/adjacency.hpp"

namespace ladder::puzzle {

class CountingBfs {
 public:
  static constexpr std::size_t most_sources = 64;

  /// Sets of sources, by their place in the call.
  struct Ladders {
    std::uint64_t some;
    std::uint64_t several;
    std::uint64_t familiar;

    void add(const Ladders& more) {
      several |= more.several | (some & more.some);
      some |= more.some;
      familiar |= more.familiar;
    }
  };

  struct Arrival {
    Node node;
    Ladders ladders;
  };

  /// `familiar` has a flag for each node. Both arguments must outlive the search.
  CountingBfs(const graph::Adjacency& space, const std::vector<bool>& familiar)
      : space_(&space), familiar_(&familiar), visits_(space.size()), at_hubs_(space.hub_count()) {}

  /// The words exactly `steps` from the sources, which are distinct. Valid until the next run.
  std::span<const Arrival> run(std::span<const Node> sources, std::size_t steps);

  /// How many links the last run followed.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  struct Visit {
    Ladders arriving;
    std::uint64_t seen_by;
  };

  void send(std::span<const Node> nodes, const Ladders& ladders);
  void spread(std::uint64_t sources);
  /// Returns the sources that still have a familiar ladder.
  std::uint64_t advance_frontier();

  const graph::Adjacency* space_;
  const std::vector<bool>* familiar_;
  Buffer<Visit> visits_;
  Buffer<Ladders> at_hubs_;
  std::vector<Arrival> frontier_;
  std::vector<Node> touched_;  ///< By the current step.
  std::vector<Hub> touched_hubs_;
  std::vector<Node> seen_;  ///< By the current run.
  std::uint64_t work_ = 0;
};

}  // namespace ladder::puzzle
