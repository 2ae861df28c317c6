#include "graph/cliques.hpp"

#include "graph/anagram_cliques.hpp"
#include "graph/change_cliques.hpp"
#include "graph/drop_cliques.hpp"

namespace ladder::graph {
namespace {

using lexicon::WordTable;
using Ids = std::span<const WordId>;

void find_same_length(const WordTable& table, Ids ids, RowNodes nodes, Moves moves,
                      const Control& control, const CliqueSink& sink) {
  if (ids.size() < 2 || (!moves.change && !moves.anagram)) return;
  const auto find = [&](const auto& rows) {
    if (moves.change) find_change_cliques(rows, nodes, control, sink);
    if (moves.anagram) find_anagram_cliques(rows, nodes, control, sink);
  };
  if (AsciiRows::suit(table, ids)) {
    find(AsciiRows(table, ids));
  } else {
    text::Alphabet alphabet;
    find(CodedRows(table, ids, alphabet, control));
  }
}

void find_drops(const WordTable& table, Ids shorter, Ids longer, const Control& control,
                const CliqueSink& sink) {
  const auto find = [&](const auto& shorter_rows, const auto& longer_rows) {
    find_drop_cliques(shorter_rows, RowNodes(shorter), longer_rows, RowNodes(longer), control,
                      sink);
  };
  if (AsciiRows::suit(table, shorter) && AsciiRows::suit(table, longer)) {
    find(AsciiRows(table, shorter), AsciiRows(table, longer));
  } else {
    text::Alphabet alphabet;
    find(CodedRows(table, shorter, alphabet, control), CodedRows(table, longer, alphabet, control));
  }
}

}  // namespace

void find_cliques(const WordTable& table, Ids ids, Moves moves, const Control& control,
                  const CliqueSink& sink) {
  find_same_length(table, ids, RowNodes(), moves, control, sink);
}

void find_cliques(const WordTable& table, Moves moves, const Control& control,
                  const CliqueSink& sink) {
  Buffer<WordId> previous;
  for (const std::size_t letters : table.lengths()) {
    Buffer<WordId> ids = table.ids(letters, control);
    find_same_length(table, ids, RowNodes(ids), moves, control, sink);
    if (moves.add_drop && !previous.empty() && table.letters(previous[0]) + 1 == letters) {
      find_drops(table, previous, ids, control, sink);
    }
    previous = std::move(ids);
  }
}

}  // namespace ladder::graph
