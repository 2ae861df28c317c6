#pragma once

#include <map>
#include <mutex>
#include <vector>

#include "base/lazy.hpp"
#include "graph/subgraph.hpp"

namespace ladder::detail {

/// The data behind a Graph: its subgraphs, each built when it is first asked for and then never
/// changed. Safe to use from many threads.
class GraphIndex {
 public:
  /// The image of a subgraph that is already built, for a number of letters; or nothing.
  using Images = std::string_view (*)(std::size_t letters);

  GraphIndex(WordTable table, Moves moves, Images images = nullptr)
      : table_(std::move(table)), moves_(moves), images_(images) {}

  [[nodiscard]] const WordTable& table() const { return table_; }
  [[nodiscard]] Moves moves() const { return moves_; }

  /// The subgraph where words of this length belong, which may be empty. It lives as long as the
  /// index.
  const graph::Subgraph& subgraph(std::size_t letters, const Control& control) const;

  /// Every subgraph that has words, shortest words first.
  std::vector<const graph::Subgraph*> subgraphs(const Control& control) const;

 private:
  WordTable table_;
  Moves moves_;
  Images images_;
  mutable std::mutex slots_mutex_;
  mutable std::map<std::size_t, Lazy<graph::Subgraph>> slots_;
};

}  // namespace ladder::detail
