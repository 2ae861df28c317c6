// Sorts words by their bytes, which for UTF-8 is code point order.
//
// Each word's first bytes are packed into an integer that sorts as they do. A radix sort on those
// integers does nearly all the work without touching the text; only words that share the whole
// packed prefix are compared as strings.
#pragma once

#include <cstdint>

#include "base/limits.hpp"
#include "base/partition.hpp"
#include "lexicon/entries.hpp"
#include "text/byte_codes.hpp"

namespace ladder::lexicon {

struct SortedEntry {
  std::uint64_t key;  ///< The packed prefix, then the size in bytes.
  std::uint32_t offset;
  std::uint32_t index;

  [[nodiscard]] std::size_t size() const { return key & max_word_bytes; }
};

class WordSorter {
 public:
  WordSorter(const Entries& entries, const Control& control);

  [[nodiscard]] const text::ByteSet& bytes_used() const { return bytes_used_; }

  /// Every word of one bucket comes before every word of the next.
  [[nodiscard]] const Partition<SortedEntry>& partition() const { return partition_; }

  /// Sorts one bucket, equal words in input order. Threads may sort different buckets at once.
  std::span<SortedEntry> sort(std::size_t bucket);

  [[nodiscard]] std::string_view word(const SortedEntry& entry) const {
    return {text_ + entry.offset, entry.size()};
  }
  [[nodiscard]] bool same_word(const SortedEntry& a, const SortedEntry& b) const {
    return a.key == b.key && (a.size() <= prefix_bytes_ || word(a) == word(b));
  }

 private:
  [[nodiscard]] bool before(const SortedEntry& a, const SortedEntry& b) const;
  void sort(std::span<SortedEntry> entries, SortedEntry* scratch, unsigned bits_done) const;

  const char* text_;
  text::ByteSet bytes_used_{};
  std::size_t prefix_bytes_ = 0;
  unsigned bucket_bits_;
  Partition<SortedEntry> partition_;
};

}  // namespace ladder::lexicon
