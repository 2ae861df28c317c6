#include "search/best_ladder.hpp"

#include "base/fail.hpp"
#include "search/cheapest.hpp"
#include "search/ladder_enumerator.hpp"
#include "text/unicode.hpp"

namespace ladder::search {
namespace {

/// How far apart the first letters in which two words differ are, by their first code points.
/// Letters that differ only in a combining mark are 1 apart.
std::uint64_t letter_distance(std::string_view a, std::string_view b) {
  for (;;) {
    std::string_view in_a = text::take_letter(a);
    std::string_view in_b = text::take_letter(b);
    if (in_a == in_b) continue;
    const char32_t first = text::take_code_point(in_a);
    const char32_t second = text::take_code_point(in_b);
    return std::max<std::uint64_t>(1, std::max(first, second) - std::min(first, second));
  }
}

/// A ladder's own ends are given, so how rare they are does not count.
bool is_inner(const Query& question, Node node) {
  return (question.from_is_guest || node != question.sources[0]) &&
         (question.to_is_guest || node != question.targets[0]);
}

Prices rarity_prices(const Query& question) {
  const auto rarity = [&question](Node node) -> std::uint64_t {
    return is_inner(question, node) ? question.part->table().rarity(question.part->id(node)) : 0;
  };
  return {.step = [rarity](Node from, Node) { return 1 + rarity(from); },
          .by_first_node = true,
          .start = [](Node) { return 0; },
          .finish = rarity};
}

Prices alphabet_prices(const Query& question) {
  const graph::Subgraph* part = question.part;
  const auto from_guest = [part](const std::string& end, bool is_guest) {
    return [=](Node node) { return is_guest ? letter_distance(end, part->word(node)) : 0; };
  };
  return {.step = [part](Node a, Node b) { return letter_distance(part->word(a), part->word(b)); },
          .start = from_guest(question.from, question.from_is_guest),
          .finish = from_guest(question.to, question.to_is_guest)};
}

Ladder most_familiar(Searcher& asker, const Query& question) {
  std::optional<Layers> layers = asker.layers();
  if (!layers) return {};
  const graph::Subgraph& part = *question.part;
  if (part.table().has_familiarity()) {
    const auto rank = [&](Node node) {
      return is_inner(question, node) ? part.table().rank(part.id(node)) : 0;
    };
    keep_most_familiar(*layers, asker.fold(), rank, asker.control());
  }
  return question.spell(LadderEnumerator(part.adjacency(), std::move(*layers)).next());
}

}  // namespace

void require_meaning(Cost cost, const detail::GraphIndex& atlas) {
  if (cost == Cost::rarity && !atlas.table().has_familiarity()) {
    fail(Error::Kind::usage,
         "the rarity cost needs to know how familiar words are, and this list has no counts; use "
         "a list with counts, or the built-in one");
  }
  if (cost == Cost::alphabet && atlas.moves() != Moves{}) {
    fail(Error::Kind::usage,
         "the alphabet cost measures one changed letter, which add-drop and anagram moves lack; "
         "use the change move alone, or another cost");
  }
}

Ladder best_ladder(Searcher& asker, const Query& question, Cost cost) {
  if (question.part == nullptr) return asker.any_ladder();
  if (cost == Cost::steps) return most_familiar(asker, question);
  const Prices prices = cost == Cost::rarity ? rarity_prices(question) : alphabet_prices(question);
  const std::vector<Node> path =
      cheapest_path(question.part->adjacency(), question.ends(), prices, asker.control());
  return path.empty() ? Ladder() : question.spell(path);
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
