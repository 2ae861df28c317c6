#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include <ladder/analysis.hpp>

#include "base/buffer.hpp"
#include "graph/cliques.hpp"
#include "lexicon/word_table.hpp"

namespace ladder::analysis {

/// Every word's degree and component. They are tallied straight from the cliques as threads find
/// them, so no edge is ever stored.
class Connectivity {
 public:
  Connectivity(const lexicon::WordTable& table, Moves moves, const Control& control);

  [[nodiscard]] std::uint32_t degree(std::size_t word) const { return cells_[word].degree; }
  /// The first word of the word's component.
  [[nodiscard]] std::size_t representative(std::size_t word) const {
    return word - cells_[word].back;
  }
  /// The size of a representative's component; 1 for any other word.
  [[nodiscard]] std::uint32_t component_size(std::size_t representative) const {
    return descendants_[representative] + 1;
  }
  /// By the letters in the longer word.
  [[nodiscard]] const std::map<std::size_t, std::uint64_t>& edges() const { return edges_; }

 private:
  /// A union-find forest in which a parent always comes before its child. That rules out cycles
  /// however threads interleave, and makes the result the same for any number of them.
  struct Cell {
    std::uint32_t back;  ///< How far back the parent is; 0 at a root.
    std::uint32_t degree;
  };

  std::uint64_t tally(const graph::Cliques& cliques);
  std::uint32_t root(std::uint32_t word);
  void unite(std::uint32_t a, std::uint32_t b);
  void count_descendants(std::size_t begin, std::size_t end);

  Buffer<Cell> cells_;
  Buffer<std::uint32_t> descendants_;  ///< At each root, the other words of its component.
  std::map<std::size_t, std::uint64_t> edges_;
};

Statistics summarize(const Connectivity& connectivity, const lexicon::WordTable& table,
                     const Control& control);
std::vector<WordStatistics> describe_words(const Connectivity& connectivity, std::size_t words);

}  // namespace ladder::analysis
