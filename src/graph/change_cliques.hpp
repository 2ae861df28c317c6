// The cliques of the `change` move: for each position, the words that agree everywhere else.
//
// Two words that differ in one letter share one half whole. So the words are sorted into buckets
// by their first half, to find the changes in the second, and then the other way about. A bucket
// fits in a core's cache and needs no other, which keeps a list of millions as quick, word for
// word, as a small one.
#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

#include "base/partition.hpp"
#include "graph/cliques.hpp"
#include "graph/rows.hpp"

namespace ladder::graph {

struct KeyedRow {
  std::uint64_t key;
  std::uint32_t row;
  Node node;
};

/// Keys that hold every letter, so equal keys are equal words.
template <class Rows>
class PackedKeys {
 public:
  explicit PackedKeys(const Rows& rows) : rows_(&rows), length_(rows[0].size()) {}

  [[nodiscard]] std::uint64_t key(std::size_t row) const { return rows_->pack(row); }

  /// The bits of a key that depend on the letter at `position`.
  [[nodiscard]] std::uint64_t bits_of(std::size_t position) const {
    const unsigned bits = rows_->letter_bits();
    return ((std::uint64_t{1} << bits) - 1) << (length_ - 1 - position) * bits;
  }

  /// A function that gives a word's key with the letter at `position` left out.
  [[nodiscard]] auto pattern(std::size_t position) const {
    return [others = ~bits_of(position)](const KeyedRow& word) { return word.key & others; };
  }

  /// Whether two words with equal patterns really differ only at the position.
  static bool confirm(const KeyedRow&, const KeyedRow&, std::size_t) { return true; }

 private:
  const Rows* rows_;
  std::size_t length_;
};

/// Keys for words too long to pack: a hash of each half. Only comparing letters decides an edge.
template <class Rows>
class HashedKeys {
 public:
  explicit HashedKeys(const Rows& rows) : rows_(&rows), length_(rows[0].size()) {}

  [[nodiscard]] std::uint64_t key(std::size_t row) const {
    const auto word = (*rows_)[row];
    std::uint64_t hash = 0;
    for (std::size_t at = 0; at < length_; ++at) hash ^= letter_hash(word[at], at) & bits_of(at);
    return hash;
  }

  [[nodiscard]] std::uint64_t bits_of(std::size_t position) const {
    return position < length_ / 2 ? 0xFFFFFFFF00000000 : 0x00000000FFFFFFFF;
  }

  [[nodiscard]] auto pattern(std::size_t position) const {
    return [this, position, half = bits_of(position)](const KeyedRow& word) {
      return word.key ^ (letter_hash((*rows_)[word.row][position], position) & half);
    };
  }

  [[nodiscard]] bool confirm(const KeyedRow& first, const KeyedRow& second,
                             std::size_t position) const {
    const auto a = (*rows_)[first.row];
    const auto b = (*rows_)[second.row];
    return a.substr(0, position) == b.substr(0, position) &&
           a.substr(position + 1) == b.substr(position + 1);
  }

 private:
  const Rows* rows_;
  std::size_t length_;
};

/// Groups one bucket's words by pattern, a position at a time.
template <class Keys>
class PatternGrouper {
 public:
  PatternGrouper(const Keys& keys, std::span<const KeyedRow> words)
      : keys_(&keys),
        words_(words),
        slot_bits_(static_cast<unsigned>(std::bit_width(words.size())) + 2),
        last_in_slot_(std::size_t{1} << slot_bits_),
        earlier_(words.size() + 1),
        partner_(words.size() + 1),
        candidates_(words.size() + 1) {}

  void group(std::size_t position, Cliques& cliques) {
    const auto pattern = keys_->pattern(position);
    const std::size_t candidates = chain_by_hash(pattern);

    std::size_t matched = 0;
    for (std::size_t at = 0; at < candidates; ++at) {
      const std::uint32_t number = candidates_[at];
      const std::uint64_t wanted = pattern(word(number));
      std::uint32_t other = earlier_[number];
      while (other != 0 && !(pattern(word(other)) == wanted &&
                             keys_->confirm(word(number), word(other), position))) {
        other = earlier_[other];
      }
      partner_[number] = other;
      candidates_[matched] = number;
      matched += static_cast<std::size_t>(other != 0);
    }

    // From its last word, a clique's partners lead through all the rest. Following them resets
    // them.
    while (matched > 0) {
      std::uint32_t number = candidates_[--matched];
      if (partner_[number] == 0) continue;
      for (; number != 0; number = std::exchange(partner_[number], 0)) {
        cliques.add_member(word(number).node);
      }
      cliques.close();
    }
  }

 private:
  /// Words are numbered from 1, so that 0 can mean "none".
  [[nodiscard]] const KeyedRow& word(std::uint32_t number) const { return words_[number - 1]; }

  /// Links each word to the last one before it whose pattern hashes alike, and lists the words that
  /// have one. Most have none, and which do is unpredictable, so the loop has no branch.
  template <class Pattern>
  std::size_t chain_by_hash(Pattern pattern) {
    std::fill(last_in_slot_.begin(), last_in_slot_.end(), 0);
    const unsigned slot_bits = slot_bits_;
    std::size_t candidates = 0;
    std::uint32_t number = 0;
    for (const KeyedRow& next : words_) {
      const auto earlier =
          std::exchange(last_in_slot_[slot_of(pattern(next), slot_bits)], ++number);
      earlier_[number] = earlier;
      candidates_[candidates] = number;
      candidates += static_cast<std::size_t>(earlier != 0);
    }
    return candidates;
  }

  const Keys* keys_;
  std::span<const KeyedRow> words_;
  unsigned slot_bits_;
  std::vector<std::uint32_t> last_in_slot_;
  std::vector<std::uint32_t> earlier_;
  std::vector<std::uint32_t> partner_;  ///< The last earlier word that fits the same pattern.
  std::vector<std::uint32_t> candidates_;
};

template <class Keys>
void group_by_pattern(const Keys& keys, std::size_t count, std::size_t length, RowNodes nodes,
                      const Control& control, const CliqueSink& sink) {
  Buffer<std::uint64_t> key_of(count);
  Slices(count).for_each(control, "indexing", [&](auto, auto begin, auto end) {
    for (std::size_t row = begin; row < end; ++row) key_of[row] = keys.key(row);
  });

  Partition<KeyedRow> buckets(count);
  const unsigned bucket_bits = Partition<KeyedRow>::bits_for(count);
  using Half = std::pair<std::size_t, std::size_t>;
  for (const Half& half : {Half{length / 2, length}, Half{0, length / 2}}) {
    std::uint64_t other_half = ~std::uint64_t{0};
    for (std::size_t at = half.first; at < half.second; ++at) other_half &= ~keys.bits_of(at);
    buckets.distribute(
        std::size_t{1} << bucket_bits, control, "indexing",
        [&, other_half, last = (std::size_t{1} << bucket_bits) - 1](std::size_t row) {
          return mix(key_of[row] & other_half) & last;
        },
        [&](std::size_t row) {
          return KeyedRow{key_of[row], static_cast<std::uint32_t>(row), nodes[row]};
        });
    buckets.for_each_bucket(control, "indexing", [&](std::size_t bucket) {
      PatternGrouper grouper(keys, buckets[bucket]);
      Cliques cliques;
      for (std::size_t at = half.first; at < half.second; ++at) grouper.group(at, cliques);
      sink(std::move(cliques));
    });
  }
}

template <class Rows>
void find_change_cliques(const Rows& rows, RowNodes nodes, const Control& control,
                         const CliqueSink& sink) {
  const std::size_t length = rows[0].size();
  if (length * rows.letter_bits() <= 64) {
    group_by_pattern(PackedKeys(rows), rows.size(), length, nodes, control, sink);
  } else {
    group_by_pattern(HashedKeys(rows), rows.size(), length, nodes, control, sink);
  }
}

}  // namespace ladder::graph
