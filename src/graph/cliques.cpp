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
    text::Alphabet alphabet(table.spelling());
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
    text::Alphabet alphabet(table.spelling());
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
  const std::vector<Buffer<WordId>> by_length = table.ids_by_length();
  const auto find_length = [&](std::size_t letters, const Control& its_control) {
    const Ids ids = by_length[letters];
    find_same_length(table, ids, RowNodes(ids), moves, its_control, sink);
    if (moves.add_drop && !ids.empty() && letters > 0 && !by_length[letters - 1].empty()) {
      find_drops(table, by_length[letters - 1], ids, its_control, sink);
    }
  };
  // In a list of middling size one length is too little work to share, so threads take one each.
  const std::size_t bytes = table.columns().bytes.size();
  if (bytes >= 1 << 18 && bytes < 1 << 22) {
    parallel_for(control, "indexing", by_length.size(),
                 [&](std::size_t letters, unsigned) { find_length(letters, {.threads = 1}); });
  } else {
    for (std::size_t letters = 0; letters < by_length.size(); ++letters)
      find_length(letters, control);
  }
}

}  // namespace ladder::graph
