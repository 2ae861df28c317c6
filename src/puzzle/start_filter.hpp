// Rules out start words that can have no puzzle, without a search from each. Where few puzzles
// exist, those searches would take time in the square of the list's length.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <ladder/puzzle.hpp>

#include "graph/subgraph.hpp"
#include "puzzle/budget.hpp"
#include "search/single_source_bfs.hpp"

namespace ladder::puzzle {

class StartFilter {
 public:
  /// `unique` says whether a puzzle must have one shortest ladder. `passable` and `may_end` have a
  /// flag for each node. All but `control` must outlive the filter.
  StartFilter(const graph::Subgraph& subgraph, const PuzzleRequest& request, bool unique,
              const std::vector<bool>& passable, const std::vector<bool>& may_end, Budget& budget,
              const Control& control);

  [[nodiscard]] bool rules_out(Node start) const { return is_ruled_out_[twins_[start]]; }

  /// Learns from some starts whose searches found no puzzle. Its work keeps in proportion to
  /// theirs.
  void learn(std::span<const Node> failed);

 private:
  void rule_out(Node start) { is_ruled_out_[twins_[start]] = true; }
  void try_centre(Node centre);
  void try_outliers(std::span<const Node> outliers, std::span<const Node> others);
  void try_hubs(std::span<const Hub> hubs);

  const graph::Adjacency* adjacency_;
  const PuzzleRequest* request_;
  bool unique_;
  const std::vector<bool>* passable_;
  const std::vector<bool>* may_end_;
  Budget* budget_;
  std::size_t failures_ = 0;          ///< Since outliers were last tried.
  std::vector<std::uint32_t> twins_;  ///< For each node, a number that it shares with its twins.
  std::vector<bool> is_ruled_out_;    ///< By that number.
  std::vector<Hub> large_hubs_;       ///< Those not yet tried.
  search::SingleSourceBfs from_centre_;
};

}  // namespace ladder::puzzle
