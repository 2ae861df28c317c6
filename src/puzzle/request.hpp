#pragma once

#include <ladder/puzzle.hpp>

#include "graph/graph_index.hpp"

namespace ladder::puzzle {

/// `request` with its words normalised and every default but `steps` filled in.
/// Throws Error if it makes no sense.
PuzzleRequest resolve(PuzzleRequest request, const detail::GraphIndex& index);

/// Whether it is a word of the built-in list that a puzzle accepts but never shows.
bool is_delicate(const lexicon::WordTable& table, WordId id);

/// Says which words a request counts as familiar.
class Familiarity {
 public:
  Familiarity(const lexicon::WordTable& table, const PuzzleRequest& request)
      : table_(&table), level_(request.level), count_(request.familiar.value_or(SIZE_MAX)) {}

  bool operator()(WordId id) const {
    return level_ ? table_->columns().levels[id] <= *level_ : table_->rank(id) < count_;
  }

 private:
  const lexicon::WordTable* table_;
  std::optional<int> level_;
  std::size_t count_;
};

}  // namespace ladder::puzzle
