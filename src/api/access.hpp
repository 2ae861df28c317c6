#pragma once

#include <memory>
#include <utility>

#include <ladder/graph.hpp>
#include <ladder/lexicon.hpp>

#include "lexicon/word_table.hpp"

namespace ladder::detail {

/// The door between the public handles and the data behind them.
struct Access {
  static const WordTable& table(const Lexicon& lexicon) { return *lexicon.table_; }
  static const GraphIndex& atlas(const Graph& graph) { return *graph.atlas_; }

  static Lexicon lexicon(WordTable table) {
    Lexicon lexicon;
    lexicon.table_ = std::make_shared<const WordTable>(std::move(table));
    return lexicon;
  }
};

}  // namespace ladder::detail
