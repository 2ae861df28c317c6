// The cliques of the `anagram` move. Summing the letters' hashes forgets their order, so anagrams
// get equal sums; sorting the letters then confirms them.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "base/partition.hpp"
#include "graph/cliques.hpp"
#include "graph/rows.hpp"

namespace ladder::graph {

/// Calls `visit` with each run of two or more sorted pairs that have equal firsts.
template <class Pair, class Visit>
void for_each_tie(std::span<Pair> pairs, Visit visit) {
  std::sort(pairs.begin(), pairs.end());
  for (std::size_t begin = 0, end = 0; begin < pairs.size(); begin = end) {
    while (end < pairs.size() && pairs[end].first == pairs[begin].first) ++end;
    if (end - begin > 1) visit(pairs.subspan(begin, end - begin));
  }
}

template <class Rows>
void find_anagram_cliques(const Rows& rows, RowNodes nodes, const Control& control,
                          const CliqueSink& sink) {
  struct SummedRow {
    std::uint64_t first;
    std::size_t row;
    auto operator<=>(const SummedRow&) const = default;
  };
  using SortedLetters = std::basic_string<typename decltype(rows[0])::value_type>;

  Buffer<std::uint64_t> sums(rows.size());
  Slices(rows.size()).for_each(control, "indexing", [&](auto, auto begin, auto end) {
    for (std::size_t row = begin; row < end; ++row) {
      for (const auto letter : rows[row]) sums[row] += letter_hash(letter, 0);
    }
  });
  Partition<SummedRow> buckets(rows.size());
  const std::size_t count = std::size_t{1} << Partition<SummedRow>::bits_for(rows.size());
  buckets.distribute(
      count, control, "indexing", [&](std::size_t row) { return sums[row] & (count - 1); },
      [&](std::size_t row) { return SummedRow{sums[row], row}; });

  buckets.for_each_bucket(control, "indexing", [&](std::size_t bucket) {
    Cliques cliques;
    std::vector<std::pair<SortedLetters, Node>> spelled;
    for_each_tie(buckets[bucket], [&](auto candidates) {
      spelled.clear();
      for (const SummedRow& candidate : candidates) {
        SortedLetters& letters =
            spelled.emplace_back(rows[candidate.row], nodes[candidate.row]).first;
        std::sort(letters.begin(), letters.end());
      }
      for_each_tie(std::span(spelled), [&](auto anagrams) {
        for (const auto& anagram : anagrams) cliques.add_member(anagram.second);
        cliques.close();
      });
    });
    sink(std::move(cliques));
  });
}

}  // namespace ladder::graph
