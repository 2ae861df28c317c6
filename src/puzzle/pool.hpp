// Every pair of words that makes a puzzle, in one shuffled order that the seed fixes.
//
// The start words are shuffled. A hash assigns each pair to one of its two ends, and orders each
// start's pairs. The order is then round-robin: every start's first pair, every start's second, and
// so on. So every pair comes exactly once, consecutive pairs start from different words, and the
// first few pairs cost a few searches, however large the list.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <ladder/puzzle.hpp>

#include "graph/graph_index.hpp"
#include "puzzle/counting_bfs.hpp"

namespace ladder::puzzle {

struct Pair {
  Node from;
  Node to;
};

/// Gives up on a request with an Error that says what might narrow it.
[[noreturn]] void fail_at_work_limit();

class Pool {
 public:
  /// `request` is resolved, and its grade is not looked at. `index` must outlive the pool.
  Pool(const detail::GraphIndex& index, const PuzzleRequest& request, const Control& control);

  [[nodiscard]] const graph::Subgraph& subgraph() const { return *subgraph_; }
  /// How many searches it takes to find every pair.
  [[nodiscard]] std::size_t starts() const { return starts_.size(); }

  /// The first `count` pairs, or all if there are fewer. Memory grows with `count`, not the pool.
  [[nodiscard]] std::vector<Pair> first(std::size_t count, const Control& control) const;

 private:
  struct FarEnds {
    std::vector<std::vector<Node>> ends;  ///< For each start, in round order.
    std::uint64_t work = 0;
  };

  [[nodiscard]] FarEnds find_ends(CountingBfs& bfs, std::span<const Node> starts,
                                  std::size_t rounds) const;

  const graph::Subgraph* subgraph_;
  std::size_t steps_;
  bool unique_;
  bool has_fixed_end_;
  bool backwards_;  ///< The search starts from the last word.
  std::uint64_t salt_;
  std::vector<bool> familiar_;
  std::vector<bool> may_end_;
  std::vector<Node> starts_;
  std::vector<std::uint64_t> excluded_;  ///< In order.
};

}  // namespace ladder::puzzle
