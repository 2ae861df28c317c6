#include <algorithm>
#include <cassert>
#include <cstring>
#include <functional>

#include "lexicon/table_storage.hpp"
#include "lexicon/word_sort.hpp"
#include "lexicon/word_table.hpp"
#include "text/unicode.hpp"

namespace ladder::lexicon {
namespace {

/// One bucket's distinct words, and where they go in the table.
struct Run {
  std::span<SortedEntry> words;
  std::vector<double> counts;
  std::size_t bytes = 0;
  std::size_t first_word = 0;
  std::size_t first_byte = 0;
};

/// Keeps each word's first entry and its highest count.
Run merge_repeats(std::span<SortedEntry> sorted, const WordSorter& sorter, const Entries& entries) {
  Run run;
  std::size_t kept = 0;
  for (const SortedEntry& entry : sorted) {
    if (kept == 0 || !sorter.same_word(sorted[kept - 1], entry)) {
      sorted[kept++] = entry;
      run.bytes += entry.size();
      if (entries.has_counts()) run.counts.push_back(entries.count(entry.index));
    } else if (entries.has_counts()) {
      run.counts.back() = std::max(run.counts.back(), entries.count(entry.index));
    }
  }
  run.words = sorted.first(kept);
  return run;
}

void copy_words(const Run& run, const WordSorter& sorter, TableStorage& table) {
  constexpr std::size_t look_ahead = 16;
  const auto& used = sorter.bytes_used();
  const bool ascii = std::find(used.begin() + 0x80, used.end(), true) == used.end();
  std::size_t offset = run.first_byte;
  for (std::size_t at = 0; at < run.words.size(); ++at) {
    if (at + look_ahead < run.words.size()) {
      const std::string_view coming = sorter.word(run.words[at + look_ahead]);
      __builtin_prefetch(&coming.front());
      __builtin_prefetch(&coming.back());
    }
    const std::string_view word = sorter.word(run.words[at]);
    assert(at == 0 || sorter.word(run.words[at - 1]) < word);
    const std::size_t id = run.first_word + at;
    std::memcpy(&table.bytes[offset], word.data(), word.size());
    table.starts[id] = static_cast<std::uint32_t>(offset);
    table.letters[id] = static_cast<std::uint16_t>(ascii ? word.size() : text::count_letters(word));
    table.input_order[id] = run.words[at].index;
    offset += word.size();
  }
}

void add_familiarity(const std::vector<Run>& runs, Scale scale, TableStorage& table) {
  std::vector<std::pair<double, std::uint32_t>> by_count;
  by_count.reserve(table.letters.size());
  for (const Run& run : runs) {
    for (const double count : run.counts) by_count.emplace_back(count, by_count.size());
  }
  if (scale == Scale::levels) {
    table.levels = Buffer<std::uint8_t>(by_count.size());
    for (const auto& [count, id] : by_count) table.levels[id] = static_cast<std::uint8_t>(-count);
  }
  std::sort(by_count.begin(), by_count.end(), [](auto& a, auto& b) { return a.first > b.first; });
  table.ranks = Buffer<std::uint32_t>(by_count.size());
  std::uint32_t rank = 0;
  for (std::uint32_t place = 0; place < by_count.size(); ++place) {
    if (by_count[place].first != by_count[rank].first) rank = place;
    table.ranks[by_count[place].second] = rank;
  }
}

}  // namespace

WordTable build_table(Entries entries, Spelling spelling, const Control& control, Scale scale) {
  WordSorter sorter(entries, control);
  std::vector<Run> runs(sorter.partition().buckets());
  sorter.partition().for_each_bucket(control, "sorting", [&](std::size_t bucket) {
    runs[bucket] = merge_repeats(sorter.sort(bucket), sorter, entries);
  });

  std::size_t words = 0;
  std::size_t bytes = 0;
  for (Run& run : runs) {
    run.first_word = std::exchange(words, words + run.words.size());
    run.first_byte = std::exchange(bytes, bytes + run.bytes);
  }
  TableStorage table(words, bytes);
  sorter.partition().for_each_bucket(
      control, "sorting", [&](std::size_t bucket) { copy_words(runs[bucket], sorter, table); });
  if (entries.has_counts()) add_familiarity(runs, scale, table);
  return std::move(table).finish(spelling, sorter.bytes_used());
}

}  // namespace ladder::lexicon
