#include "puzzle/grader.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

#include "base/limits.hpp"
#include "puzzle/request.hpp"
#include "search/count.hpp"
#include "search/ladder_enumerator.hpp"
#include "text/unicode.hpp"

namespace ladder::puzzle {
namespace {

// The most that each term of the score can give. All the sums are whole numbers, so that no
// machine rounds differently.
constexpr std::size_t most_for_detour = 45;
constexpr std::size_t most_for_scarcity = 20;
constexpr std::size_t most_for_wrong_turns = 20;
constexpr std::size_t most_for_rarity = 15;

/// A rank rarer than any word's, so that delicate words are chosen last.
constexpr std::uint32_t delicate_rank = max_words;

Grade grade_of(std::size_t score) {
  if (score < 35) return Grade::easy;
  return score < 60 ? Grade::medium : Grade::hard;
}

template <class Letters>
std::size_t count_differing(const Letters& a, const Letters& b) {
  std::size_t same_from_left = 0;
  std::size_t same_from_right = 0;
  for (std::size_t at = 0; at < std::min(a.size(), b.size()); ++at) {
    same_from_left += a[at] == b[at] ? 1 : 0;
    same_from_right += a[a.size() - 1 - at] == b[b.size() - 1 - at] ? 1 : 0;
  }
  return std::max(a.size(), b.size()) - std::max(same_from_left, same_from_right);
}

/// How far apart two words look, lined up at whichever end suits them better.
std::size_t differing_letters(std::string_view a, std::string_view b) {
  return text::is_ascii(a) && text::is_ascii(b)
             ? count_differing(a, b)
             : count_differing(text::comparable_letters(a), text::comparable_letters(b));
}

std::size_t detour_points(std::string_view from, std::string_view to, std::size_t steps) {
  return std::min(most_for_detour, 15 * (steps - std::min(steps, differing_letters(from, to))));
}

std::size_t scarcity_points(const std::string& count) {
  return count.size() > 2 ? 0 : most_for_scarcity / std::stoul(count);
}

/// A wrong turn leaves `path` for a word that looks nearer the goal but is on no shortest ladder.
std::size_t wrong_turn_points(const graph::Subgraph& subgraph, std::span<const Node> path,
                              const search::Layers& layers) {
  const std::string_view goal = subgraph.word(path.back());
  std::size_t points = 0;
  for (std::size_t at = 0; at + 1 < path.size() && points < most_for_wrong_turns; ++at) {
    const std::size_t differing = differing_letters(subgraph.word(path[at]), goal);
    for (const Node next : subgraph.adjacency().all_neighbors(path[at])) {
      if (at > 0 && next == path[at - 1]) continue;
      if (differing_letters(subgraph.word(next), goal) >= differing) continue;
      if (!std::binary_search(layers[at + 1].begin(), layers[at + 1].end(), next)) points += 5;
    }
  }
  return std::min(most_for_wrong_turns, points);
}

std::size_t rarity_points(std::uint32_t rank) {
  return std::min(most_for_rarity, 3 * static_cast<std::size_t>(std::bit_width(rank / 1000)));
}

}  // namespace

bool might_earn(Grade grade, std::string_view from, std::string_view to, std::size_t steps) {
  const std::size_t least = detour_points(from, to, steps);
  return grade_of(least) <= grade &&
         grade <= grade_of(least + most_for_scarcity + most_for_wrong_turns + most_for_rarity);
}

Puzzle describe(search::Searcher& searcher, std::string_view from, std::string_view to) {
  const search::Query& query = searcher.set_query(from, to, {}, false);
  const search::Layers layers = searcher.layers().value_or(search::Layers());
  assert(layers.size() >= 2);
  const graph::Subgraph& subgraph = *query.subgraph;
  const auto inner_rank = [&](Node node) {
    const bool is_end = node == layers.front()[0] || node == layers.back()[0];
    if (is_end) return std::uint32_t{0};
    const WordId id = subgraph.id(node);
    return is_delicate(subgraph.table(), id) ? delicate_rank : subgraph.table().rank(id);
  };
  search::Layers friendliest = layers;
  search::keep_most_familiar(friendliest, searcher.fold(), inner_rank, searcher.control());
  search::LadderEnumerator enumerator(subgraph.adjacency(), std::move(friendliest));
  const std::span<const Node> path = enumerator.next();
  std::uint32_t rarest = 0;
  for (const Node node : path) rarest = std::max(rarest, inner_rank(node));

  Puzzle puzzle{.from = query.from,
                .to = query.to,
                .steps = path.size() - 1,
                .count = search::count_ladders(layers, searcher.fold(), searcher.control()),
                .ladder = query.spell(path)};
  const std::size_t score = detour_points(from, to, puzzle.steps) + scarcity_points(puzzle.count) +
                            wrong_turn_points(subgraph, path, layers) + rarity_points(rarest);
  assert(score <= 100);
  puzzle.difficulty = static_cast<int>(score);
  puzzle.grade = grade_of(score);
  return puzzle;
}

}  // namespace ladder::puzzle
