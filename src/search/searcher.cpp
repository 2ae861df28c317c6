#include "search/searcher.hpp"

#include <algorithm>

#include "graph/moves.hpp"
#include "text/unicode.hpp"

namespace ladder::search {
namespace {

/// Fills `nodes` with the word's own node or, if it is unlisted, its neighbours. True if unlisted.
bool place_end(const graph::Subgraph& subgraph, std::string_view word, std::optional<Node> node,
               std::vector<Node>& nodes, const Control& control) {
  if (node) {
    nodes.assign(1, *node);
  } else {
    subgraph.neighbors_of_unlisted(word, nodes, control);
  }
  return !node;
}

}  // namespace

void Searcher::set_normalized(std::string& normal, std::string_view word) const {
  if (text::is_plainly_normal(word)) {
    normal = word;
  } else {
    normal = normalize(word, index_->table().spelling());
  }
}

void Searcher::choose_subgraph(std::size_t letters) {
  const std::size_t key = index_->moves().add_drop ? 0 : letters;
  auto found = memories_.find(key);
  if (found == memories_.end()) {
    found = memories_.try_emplace(key, index_->subgraph(letters, control_)).first;
  }
  memory_ = &found->second;
}

const Query& Searcher::set_query(std::string_view from, std::string_view to,
                                 std::span<const std::string> avoid, bool any_end) {
  Query& query = query_;
  query.subgraph = nullptr;
  query.refusal.reset();
  query.from_is_external = query.to_is_external = false;
  set_normalized(query.from, from);
  set_normalized(query.to, to);
  const auto refuse = [&](Reason reason) -> const Query& {
    query.refusal = reason;
    return query;
  };

  avoided_words_.resize(avoid.size());
  for (std::size_t at = 0; at < avoid.size(); ++at) set_normalized(avoided_words_[at], avoid[at]);
  for (const std::string& word : avoided_words_) {
    if (word == query.from || word == query.to) return refuse(Reason::end_avoided);
  }
  if (query.from == query.to) {
    query.from_is_external = true;
    return query;
  }
  const std::size_t letters = text::count_letters(query.from);
  if (!index_->moves().add_drop && letters != text::count_letters(query.to)) {
    return refuse(Reason::different_lengths);
  }

  choose_subgraph(letters);
  const graph::Subgraph& subgraph = *memory_->subgraph;
  const auto target = subgraph.find(query.to);
  if (!target && !any_end) return refuse(Reason::end_not_in_list);
  query.from_is_external =
      place_end(subgraph, query.from, subgraph.find(query.from), query.sources, control_);
  query.to_is_external = place_end(subgraph, query.to, target, query.targets, control_);
  if (query.external_ends() == 2 &&
      graph::one_move_apart(query.from, query.to, index_->moves(), index_->table().spelling())) {
    return query;
  }

  query.avoided.clear();
  for (const std::string& word : avoided_words_) {
    if (const auto node = subgraph.find(word)) query.avoided.push_back(*node);
  }
  query.subgraph = &subgraph;
  return query;
}

std::optional<std::size_t> Searcher::listed_steps() {
  using graph::DistanceTable;
  const DistanceTable* table = query_.subgraph->distances.if_built();
  // Two unlisted ends can have so many pairs of neighbours that a search is quicker.
  if (table != nullptr && query_.avoided.empty() && query_.external_ends() < 2) {
    tabulated_[query_.from.size() % tabulated_.size()] = query_.subgraph;
    std::uint32_t fewest = DistanceTable::unconnected;
    for (const Node source : query_.sources) {
      for (const Node target : query_.targets) {
        fewest = std::min(fewest, table->steps(source, target));
      }
    }
    if (fewest == DistanceTable::unconnected) return std::nullopt;
    if (fewest != DistanceTable::too_far) return fewest;
  }
  return memory_->bfs.steps(query_.ends(), control_);
}

std::optional<std::size_t> Searcher::steps() {
  if (query_.refusal) return std::nullopt;
  if (query_.subgraph == nullptr) return query_.external_ends() - 1;
  const auto between = listed_steps();
  return between ? std::optional(*between + query_.external_ends()) : std::nullopt;
}

Ladder Searcher::any_ladder() {
  if (query_.refusal) return {};
  if (query_.subgraph == nullptr) return query_.spell({});
  const std::span<const Node> path = memory_->bfs.any_ladder(query_.ends(), control_);
  return path.empty() ? Ladder() : query_.spell(path);
}

Ladder Searcher::most_familiar() {
  if (query_.subgraph == nullptr) return any_ladder();
  const auto layers = memory_->bfs.all_ladders(query_.ends(), control_);
  if (layers.empty()) return {};
  const graph::Subgraph& subgraph = *query_.subgraph;
  return query_.spell(minimax_ladder(
      layers, [&](Node node) { return query_.is_inner(node) ? subgraph.rank(node) : 0; }));
}

std::optional<Layers> Searcher::layers() {
  if (query_.refusal) return std::nullopt;
  if (query_.subgraph == nullptr) return Layers();
  const auto layers = memory_->bfs.all_ladders(query_.ends(), control_);
  return layers.empty() ? std::nullopt : std::optional(sorted(layers));
}

Gap Searcher::gap() {
  Gap gap{query_.refusal.value_or(Reason::not_connected), query_.from, query_.to};
  if (query_.refusal) return gap;
  const auto island = [&](std::span<const Node> seeds, bool is_external) {
    return memory_->bfs.island(seeds, query_.avoided, control_) + (is_external ? 1 : 0);
  };
  gap.from_island = island(query_.sources, query_.from_is_external);
  gap.to_island = island(query_.targets, query_.to_is_external);
  return gap;
}

}  // namespace ladder::search
