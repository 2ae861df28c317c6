// Every pair of words that makes a puzzle, in one shuffled order that the seed fixes.
//
// The order is dealt like cards. The words are shuffled; a coin gives each pair to one of its two
// ends; each word shuffles its hand; then the words lay down one pair each, round after round. So
// every pair comes exactly once, neighbours in the order start from different words, and the first
// few pairs cost a few searches, however large the list.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <ladder/puzzle.hpp>

#include "graph/graph_index.hpp"
#include "puzzle/scout.hpp"

namespace ladder::puzzle {

struct Pair {
  Node from;
  Node to;
};

/// Gives up on a request with an Error that says what might narrow it.
[[noreturn]] void fail_at_work_limit();

class Pool {
 public:
  /// `request` is settled, and its grade is not looked at. `atlas` must outlive the pool.
  Pool(const detail::GraphIndex& atlas, const PuzzleRequest& request, const Control& control);

  [[nodiscard]] const graph::Subgraph& part() const { return *part_; }
  /// How many searches it takes to find every pair.
  [[nodiscard]] std::size_t starts() const { return starts_.size(); }

  /// The first `count` pairs, or all if there are fewer. Memory grows with `count`, not the pool.
  [[nodiscard]] std::vector<Pair> first(std::size_t count, const Control& control) const;

 private:
  struct Hands {
    std::vector<std::vector<Node>> ends;  ///< For each start, in the order that it lays them down.
    std::uint64_t work = 0;
  };

  [[nodiscard]] Hands deal(Scout& scout, std::span<const Node> starts, std::size_t rounds) const;

  const graph::Subgraph* part_;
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
