#include "search/best_ladder.hpp"

#include "base/fail.hpp"
#include "search/cheapest.hpp"
#include "text/unicode.hpp"

namespace ladder::search {
namespace {

/// How far apart the first letters in which two words differ are, by their first code points.
/// Letters that differ only in a combining mark are 1 apart, as are the two sigmas.
std::uint64_t letter_distance(std::string_view a, std::string_view b) {
  while (!a.empty() && !b.empty()) {
    std::string_view in_a = text::take_letter(a);
    std::string_view in_b = text::take_letter(b);
    if (text::comparable(in_a) == text::comparable(in_b)) continue;
    const char32_t first = text::take_code_point(in_a);
    const char32_t second = text::take_code_point(in_b);
    return std::max<std::uint64_t>(1, std::max(first, second) - std::min(first, second));
  }
  return 1;
}

Prices rarity_prices(const Query& query) {
  const auto rarity = [&query](Node node) -> std::uint64_t {
    return query.is_inner(node) ? query.subgraph->table().rarity(query.subgraph->id(node)) : 0;
  };
  return {.step = [rarity](Node from, Node) { return 1 + rarity(from); },
          .by_first_node = true,
          .start = [](Node) { return 0; },
          .finish = rarity};
}

Prices alphabet_prices(const Query& query) {
  const graph::Subgraph* subgraph = query.subgraph;
  const auto from_external = [subgraph](const std::string& end, bool is_external) {
    return [=](Node node) { return is_external ? letter_distance(end, subgraph->word(node)) : 0; };
  };
  return {
      .step = [subgraph](Node a,
                         Node b) { return letter_distance(subgraph->word(a), subgraph->word(b)); },
      .start = from_external(query.from, query.from_is_external),
      .finish = from_external(query.to, query.to_is_external)};
}

}  // namespace

void require_meaning(Cost cost, const detail::GraphIndex& index) {
  if (cost == Cost::rarity && !index.table().has_familiarity()) {
    fail(Error::Kind::usage, Message("rarity_needs_counts").about("cost"));
  }
  if (cost == Cost::alphabet && index.moves() != Moves{}) {
    fail(Error::Kind::usage, Message("alphabet_needs_change").about("cost"));
  }
}

Ladder best_ladder(Searcher& searcher, const Query& query, Cost cost) {
  if (query.subgraph == nullptr) return searcher.any_ladder();
  if (cost == Cost::steps) return searcher.most_familiar();
  const Prices prices = cost == Cost::rarity ? rarity_prices(query) : alphabet_prices(query);
  const std::vector<Node> path =
      cheapest_path(query.subgraph->adjacency(), query.ends(), prices, searcher.control());
  return path.empty() ? Ladder() : query.spell(path);
}

std::uint64_t cost_of(const Ladder& ladder, Cost cost, const lexicon::WordTable& table) {
  std::uint64_t total = 0;
  for (std::size_t at = 1; at < ladder.size(); ++at) {
    total += cost == Cost::alphabet ? letter_distance(ladder[at - 1], ladder[at]) : 1;
    if (cost != Cost::rarity || at + 1 == ladder.size()) continue;
    if (const auto id = table.find(ladder[at])) total += table.rarity(*id);
  }
  return total;
}

}  // namespace ladder::search
