#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "graph/subgraph.hpp"

namespace ladder::detail {

/// The data behind a Graph: its parts, each built when it is first asked for and then never
/// changed. Safe to use from many threads.
class GraphIndex {
 public:
  GraphIndex(WordTable table, Moves moves) : table_(std::move(table)), moves_(moves) {}

  [[nodiscard]] const WordTable& table() const { return table_; }
  [[nodiscard]] Moves moves() const { return moves_; }

  /// The part where words of this length belong, which may be empty. It lives as long as the atlas.
  const graph::Subgraph& part(std::size_t letters, const Control& control) const;

  /// Every part that has words, shortest words first.
  std::vector<const graph::Subgraph*> parts(const Control& control) const;

 private:
  struct Slot {
    std::mutex building;
    std::unique_ptr<const graph::Subgraph> part;
  };

  WordTable table_;
  Moves moves_;
  mutable std::mutex slots_mutex_;
  mutable std::map<std::size_t, Slot> slots_;
};

}  // namespace ladder::detail
