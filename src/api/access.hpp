#pragma once

#include <memory>
#include <utility>

#include <ladder/graph.hpp>
#include <ladder/lexicon.hpp>

#include "lexicon/word_table.hpp"

namespace ladder::detail {

/// Gives the library access to the private data of the public classes.
struct Access {
  static const WordTable& table(const Lexicon& lexicon) { return *lexicon.table_; }
  static const GraphIndex& index(const Graph& graph) { return *graph.index_; }

  static Lexicon lexicon(WordTable table) {
    Lexicon lexicon;
    lexicon.table_ = std::make_shared<const WordTable>(std::move(table));
    return lexicon;
  }
};

}  // namespace ladder::detail
