#include "lexicon/word_sort.hpp"

#include <algorithm>
#include <bit>
#include <memory>
#include <numeric>

namespace ladder::lexicon {
namespace {

constexpr unsigned size_bits = std::bit_width(max_word_bytes);
constexpr unsigned prefix_bits = 64 - size_bits;
constexpr std::size_t few = 24;  // Insertion sort wins up to here.

text::ByteSet bytes_in(const Entries& entries, const Control& control) {
  const Slices slices(entries.size());
  std::vector<text::ByteSet> found(slices.count());
  slices.for_each(control, "sorting", [&](std::size_t slice, std::size_t begin, std::size_t end) {
    text::ByteSet used{};
    for (std::size_t index = begin; index < end; ++index) {
      for (const char byte : entries[index]) used[static_cast<unsigned char>(byte)] = true;
    }
    found[slice] = used;
  });
  text::ByteSet all{};
  for (const text::ByteSet& used : found) {
    std::transform(all.begin(), all.end(), used.begin(), all.begin(), std::logical_or());
  }
  return all;
}

}  // namespace

WordSorter::WordSorter(const Entries& entries, const Control& control)
    : text_(entries.text()),
      bytes_used_(bytes_in(entries, control)),
      bucket_bits_(Partition<SortedEntry>::bits_for(entries.size())),
      partition_(entries.size()) {
  const text::ByteCodes codes(bytes_used_);
  prefix_bytes_ = prefix_bits / codes.bits();

  Buffer<std::uint64_t> keys(entries.size());
  Slices(entries.size()).for_each(control, "sorting", [&](auto, auto begin, auto end) {
    for (std::size_t index = begin; index < end; ++index) {
      const std::string_view prefix = entries[index].substr(0, prefix_bytes_);
      keys[index] =
          codes.pack(prefix) << (64 - prefix.size() * codes.bits()) | entries[index].size();
    }
  });
  partition_.distribute(
      std::size_t{1} << bucket_bits_, control, "sorting",
      [&, shift = 63 - bucket_bits_](std::size_t index) { return keys[index] >> shift >> 1; },
      [&](std::size_t index) {
        return SortedEntry{keys[index], entries.place(index).offset,
                           static_cast<std::uint32_t>(index)};
      });
}

bool WordSorter::before(const SortedEntry& a, const SortedEntry& b) const {
  if ((a.key ^ b.key) >> size_bits != 0) return a.key < b.key;
  const int order = word(a).compare(word(b));
  return order != 0 ? order < 0 : a.index < b.index;
}

std::span<SortedEntry> WordSorter::sort(std::size_t bucket) {
  const std::span<SortedEntry> entries = partition_[bucket];
  const auto scratch = std::make_unique_for_overwrite<SortedEntry[]>(entries.size());
  sort(entries, scratch.get(), bucket_bits_);
  return entries;
}

/// The entries agree on their keys' first `bits_done` bits.
void WordSorter::sort(std::span<SortedEntry> entries, SortedEntry* scratch,
                      unsigned bits_done) const {
  if (bits_done >= prefix_bits) {
    std::sort(entries.begin(), entries.end(), [&](auto& a, auto& b) { return before(a, b); });
    return;
  }

  // One counting pass on a digit with about as many values as there are entries.
  const unsigned digit_bits = std::min(
      {15U, prefix_bits - bits_done, static_cast<unsigned>(std::bit_width(entries.size() | 1))});
  const auto digit = [&](const SortedEntry& entry) {
    return static_cast<std::size_t>(entry.key << bits_done >> (64 - digit_bits));
  };
  std::vector<std::uint32_t> ends(std::size_t{1} << digit_bits);
  for (const SortedEntry& entry : entries) ++ends[digit(entry)];
  std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), std::uint32_t{0});
  for (const SortedEntry& entry : entries) scratch[ends[digit(entry)]++] = entry;

  // Crowded digits get another pass, with the two arrays' roles swapped.
  std::size_t begin = 0;
  for (const std::size_t end : ends) {
    if (end - begin > few) {
      sort({scratch + begin, scratch + end}, &entries[begin], bits_done + digit_bits);
    }
    begin = end;
  }

  // Now no entry is more than `few` places from its sorted position.
  for (std::size_t next = 0; next < entries.size(); ++next) {
    std::size_t place = next;
    for (; place > 0 && before(scratch[next], entries[place - 1]); --place) {
      entries[place] = entries[place - 1];
    }
    entries[place] = scratch[next];
  }
}

}  // namespace ladder::lexicon
