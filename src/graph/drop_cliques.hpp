// The edges of the `add-drop` move, each a clique of two. Every longer word drops each of its
// letters in turn and looks the result up among the shorter words, by a hash that takes one step
// to move from one dropped letter to the next.
#pragma once

#include <bit>

#include "base/parallel.hpp"
#include "graph/cliques.hpp"
#include "graph/rows.hpp"

namespace ladder::graph {

template <class Word>
std::uint64_t word_hash(Word word) {
  std::uint64_t hash = 0;
  for (std::size_t at = 0; at < word.size(); ++at) hash ^= letter_hash(word[at], at);
  return hash;
}

/// The words of `longer` have one letter more than those of `shorter`.
template <class Rows>
void find_drop_cliques(const Rows& shorter, RowNodes shorter_nodes, const Rows& longer,
                       RowNodes longer_nodes, const Control& control, const CliqueSink& sink) {
  struct Slot {
    std::uint32_t check;   ///< Bits of the hash that did not choose the slot.
    std::uint32_t number;  ///< The row plus 1, or 0 in an empty slot.
  };
  const std::size_t last_slot = std::bit_ceil(3 * shorter.size()) - 1;
  const auto check_of = [](std::uint64_t hash) { return static_cast<std::uint32_t>(hash >> 32); };
  Buffer<Slot> slots(last_slot + 1);
  ProgressTicker ticker(control, "indexing", shorter.size());
  for (std::uint32_t row = 0; row < shorter.size(); ++row) {
    const std::uint64_t hash = word_hash(shorter[row]);
    std::size_t slot = static_cast<std::size_t>(hash) & last_slot;
    while (slots[slot].number != 0) slot = (slot + 1) & last_slot;
    slots[slot] = {check_of(hash), row + 1};
    ticker.tick();
  }

  Slices(longer.size(), 1 << 13).for_each(control, "indexing", [&](auto, auto begin, auto end) {
    Cliques cliques;
    for (std::size_t row = begin; row < end; ++row) {
      const auto word = longer[row];
      std::uint64_t hash = word_hash(word.substr(1));
      for (std::size_t at = 0; at < word.size(); ++at) {
        if (at > 0) {
          // Dropping either of two equal neighbours gives the same word: that is one edge.
          if (word[at] == word[at - 1]) continue;
          hash ^= letter_hash(word[at], at - 1) ^ letter_hash(word[at - 1], at - 1);
        }
        for (std::size_t slot = static_cast<std::size_t>(hash) & last_slot; slots[slot].number != 0;
             slot = (slot + 1) & last_slot) {
          if (slots[slot].check != check_of(hash)) continue;
          const std::size_t other_row = slots[slot].number - 1;
          const auto other = shorter[other_row];
          if (other.starts_with(word.substr(0, at)) && other.ends_with(word.substr(at + 1))) {
            cliques.add_member(longer_nodes[row]);
            cliques.add_member(shorter_nodes[other_row]);
            cliques.close();
          }
        }
      }
    }
    sink(std::move(cliques));
  });
}

}  // namespace ladder::graph
