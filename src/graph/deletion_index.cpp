#include "graph/deletion_index.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "base/hash.hpp"
#include "base/progress_ticker.hpp"
#include "text/unicode.hpp"

namespace ladder::graph {
namespace {

/// The keys of one word after another, in memory that is reused.
class DeletionKeys {
 public:
  explicit DeletionKeys(Moves moves) : moves_(moves) {}

  std::span<const std::uint64_t> of(std::string_view word) {
    letters_.clear();
    if (text::is_ascii(word)) {
      letters_.assign(word.begin(), word.end());
    } else {
      while (!word.empty()) {
        const std::string_view letter = text::comparable(text::take_letter(word));
        letters_.push_back(
            static_cast<char32_t>(letter.size() == 1 ? letter[0] : hash_bytes(letter)));
      }
    }
    keys_.clear();
    if (moves_.anagram) {
      std::uint64_t& sum = keys_.emplace_back();
      for (const char32_t letter : letters_) sum += letter_hash(letter, 0);
    }
    if (!moves_.change && !moves_.add_drop) return keys_;
    std::uint64_t key = 0;
    for (std::size_t at = 1; at < letters_.size(); ++at) key ^= letter_hash(letters_[at], at - 1);
    for (std::size_t at = 0; at < letters_.size(); ++at) {
      if (at > 0) key ^= letter_hash(letters_[at], at - 1) ^ letter_hash(letters_[at - 1], at - 1);
      keys_.push_back(key);
    }
    if (moves_.add_drop && !letters_.empty()) {
      keys_.push_back(key ^ letter_hash(letters_.back(), letters_.size() - 1));
    }
    return keys_;
  }

 private:
  Moves moves_;
  std::vector<char32_t> letters_;
  std::vector<std::uint64_t> keys_;
};

}  // namespace

DeletionIndex::DeletionIndex(const lexicon::WordTable& table, std::span<const WordId> ids,
                             Moves moves, const Control& control)
    : moves_(moves), bucket_bits_(static_cast<unsigned>(std::bit_width(ids.size() | 1))) {
  DeletionKeys keys(moves);
  ProgressTicker ticker(control, "indexing", 2 * ids.size());
  const auto for_each_key = [&](auto visit) {
    for (std::uint32_t node = 0; node < ids.size(); ++node, ticker.tick()) {
      for (const std::uint64_t key : keys.of(table[ids[node]])) visit(key, Node{node});
    }
  };
  Buffer<std::uint32_t>& starts = buckets_.starts;
  starts = Buffer<std::uint32_t>((std::size_t{1} << bucket_bits_) + 1);
  for_each_key([&](std::uint64_t key, Node) { ++starts[bucket_of(key)]; });
  buckets_.make_room();
  for_each_key([&](std::uint64_t key, Node node) {
    buckets_.items[--starts[bucket_of(key)]] = {static_cast<std::uint32_t>(key), node};
  });
}

std::size_t DeletionIndex::bucket_of(std::uint64_t key) const { return slot_of(key, bucket_bits_); }

std::vector<Node> DeletionIndex::candidates(std::string_view text) const {
  std::vector<Node> found;
  DeletionKeys keys(moves_);
  for (const std::uint64_t key : keys.of(text)) {
    for (const Entry& entry : buckets_[bucket_of(key)]) {
      if (entry.check == static_cast<std::uint32_t>(key)) found.push_back(entry.node);
    }
  }
  std::sort(found.begin(), found.end());
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

}  // namespace ladder::graph
