#include <ladder/graph.hpp>

#include "analysis/all_distances.hpp"
#include "api/access.hpp"
#include "base/fail.hpp"
#include "english/english.hpp"
#include "graph/graph_index.hpp"
#include "graph/moves.hpp"
#include "text/unicode.hpp"

namespace ladder {
namespace {

auto index_of(const lexicon::WordTable& table, Moves moves) {
  return std::make_shared<const detail::GraphIndex>(
      table, moves, moves == Moves{} ? english::subgraph_images(table) : nullptr);
}

}  // namespace

Graph::Graph(Lexicon lexicon, Moves moves)
    : lexicon_(std::move(lexicon)), index_(index_of(detail::Access::table(lexicon_), moves)) {
  if (!moves.change && !moves.add_drop && !moves.anagram) {
    fail(Error::Kind::usage, Message("no_moves").about("moves"));
  }
}

Moves Graph::moves() const { return index_->moves(); }

void Graph::prepare(const Control& control) const { index_->subgraphs(control); }

std::size_t Graph::prepare_distances(const Control& control) const {
  return analysis::prepare_distances(*index_, control);
}

std::vector<std::string> Graph::neighbors(std::string_view word, const Control& control) const {
  const std::string normal = normalize(word, lexicon_.spelling());
  const graph::Subgraph& subgraph = index_->subgraph(text::count_letters(normal), control);
  std::vector<std::string> words;
  for (const Node node : subgraph.neighbors_of(normal, control))
    words.emplace_back(subgraph.word(node));
  return words;
}

bool Graph::adjacent(std::string_view a, std::string_view b) const {
  const Spelling spelling = lexicon_.spelling();
  return graph::one_move_apart(normalize(a, spelling), normalize(b, spelling), moves(), spelling);
}

}  // namespace ladder
