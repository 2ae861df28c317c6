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
#include "puzzle/grader.hpp"
#include "puzzle/meter.hpp"

namespace ladder::puzzle {

/// Gives up on a request with an Error that says what might narrow it.
[[noreturn]] void fail_at_work_limit(const PuzzleRequest& request);

class Pool {
 public:
  /// `request` is resolved, has its steps and fixes one end at most; its grade is not looked at.
  /// It and `subgraph` must outlive the pool.
  Pool(const graph::Subgraph& subgraph, const PuzzleRequest& request);

  /// How many searches it takes to find every pair, at most.
  [[nodiscard]] std::size_t starts() const { return starts_.size(); }
  /// Whether the last call of `first` took so long that it should not be repeated often.
  [[nodiscard]] bool was_costly() const;

  /// The first `count` pairs, or all if there are fewer. Memory grows with `count`, not the pool.
  std::vector<Pair> first(std::size_t count, Meter& meter);

 private:
  struct FarEnds {
    std::vector<std::vector<Node>> ends;  ///< For each start, in round order.
    std::uint64_t work = 0;
  };

  void choose_ends();
  [[nodiscard]] FarEnds find_ends(CountingBfs& bfs, std::span<const Node> starts,
                                  std::size_t rounds) const;
  /// Of the starts from `first` on, drops those that one of `large_hubs_` shows to have no pair.
  void drop_hopeless_starts(std::size_t first, Meter& meter);

  const graph::Subgraph* subgraph_;
  const PuzzleRequest* request_;
  std::uint64_t salt_;
  std::vector<bool> passable_;  ///< A pair needs a shortest ladder of these words.
  std::vector<bool> may_end_;
  std::vector<Node> starts_;
  std::vector<std::uint64_t> excluded_;  ///< In order.
  std::vector<Hub> large_hubs_;          ///< Until they have been searched from.
  std::uint64_t work_ = 0;               ///< Of the last call of `first`.
};

}  // namespace ladder::puzzle
