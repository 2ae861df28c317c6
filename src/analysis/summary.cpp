#include <algorithm>

#include "analysis/connectivity.hpp"
#include "base/parallel.hpp"

namespace ladder::analysis {
namespace {

constexpr std::size_t examples = 10;

void merge_examples(std::vector<std::string>& kept, const std::vector<std::string>& more) {
  kept.insert(kept.end(), more.begin(), more.end());
  std::sort(kept.begin(), kept.end());
  kept.resize(std::min(kept.size(), examples));
}

void merge(Summary& whole, const Summary& part) {
  whole.words += part.words;
  whole.edges += part.edges;
  whole.components += part.components;
  whole.isolated += part.isolated;
  whole.largest_component = std::max(whole.largest_component, part.largest_component);
  if (part.max_degree > whole.max_degree) whole.best_connected.clear();
  whole.max_degree = std::max(whole.max_degree, part.max_degree);
  if (part.max_degree == whole.max_degree)
    merge_examples(whole.best_connected, part.best_connected);
  merge_examples(whole.first_isolated, part.first_isolated);
}

void add_word(Summary& summary, const Connectivity& connectivity, const lexicon::WordTable& table,
              WordId word) {
  const std::size_t degree = connectivity.degree(word);
  ++summary.words;
  summary.isolated += static_cast<std::size_t>(degree == 0);
  summary.components += static_cast<std::size_t>(connectivity.representative(word) == word);
  // This is 1 unless the word represents its component, which leaves the maximum right.
  const std::size_t size = connectivity.component_size(word);
  summary.largest_component = std::max(summary.largest_component, size);
  if (summary.first_isolated.size() < examples && degree == 0) {
    summary.first_isolated.emplace_back(table[word]);
  }
  if (degree < summary.max_degree || degree == 0) return;
  if (degree > summary.max_degree) summary.best_connected.clear();
  summary.max_degree = degree;
  if (summary.best_connected.size() < examples) summary.best_connected.emplace_back(table[word]);
}

}  // namespace

Statistics summarize(const Connectivity& connectivity, const lexicon::WordTable& table,
                     const Control& control) {
  const Slices slices(table.size(), 1 << 17);
  std::vector<std::vector<Summary>> by_slice_and_length(slices.count());
  slices.for_each(control, "counting", [&](std::size_t slice, std::size_t begin, std::size_t end) {
    std::vector<Summary> by_length;
    for (auto word = static_cast<std::uint32_t>(begin); word < end; ++word) {
      const std::size_t letters = table.letters(WordId{word});
      if (letters >= by_length.size()) by_length.resize(letters + 1);
      add_word(by_length[letters], connectivity, table, WordId{word});
    }
    by_slice_and_length[slice] = std::move(by_length);
  });

  std::map<std::size_t, Summary> by_length;
  for (const std::vector<Summary>& slice : by_slice_and_length) {
    for (std::size_t letters = 0; letters < slice.size(); ++letters) {
      if (slice[letters].words > 0) merge(by_length[letters], slice[letters]);
    }
  }
  for (const auto& [letters, edges] : connectivity.edges()) by_length[letters].edges = edges;

  Statistics statistics;
  for (auto& [letters, summary] : by_length) {
    if (summary.components == 0) summary.largest_component = 0;
    merge(statistics.total, summary);
    statistics.by_length.push_back({letters, std::move(summary)});
  }
  return statistics;
}

std::vector<WordStatistics> describe_words(const Connectivity& connectivity, std::size_t words) {
  std::vector<std::uint32_t> representatives;
  for (std::uint32_t word = 0; word < words; ++word) {
    if (connectivity.representative(word) == word) representatives.push_back(word);
  }
  std::sort(representatives.begin(), representatives.end(), [&](auto a, auto b) {
    return std::pair(connectivity.component_size(b), a) <
           std::pair(connectivity.component_size(a), b);
  });
  std::vector<WordStatistics> described(words);
  std::uint32_t number = 0;
  for (const std::uint32_t representative : representatives)
    described[representative].component = ++number;
  for (std::size_t word = 0; word < words; ++word) {
    const std::size_t representative = connectivity.representative(word);
    described[word] = {connectivity.degree(word), described[representative].component,
                       connectivity.component_size(representative)};
  }
  return described;
}

}  // namespace ladder::analysis
