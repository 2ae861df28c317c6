#include "puzzle/start_filter.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/hash.hpp"
#include "base/parallel.hpp"
#include "base/progress_ticker.hpp"
#include "puzzle/counting_bfs.hpp"
#include "puzzle/request.hpp"
#include "text/unicode.hpp"

namespace ladder::puzzle {
namespace {

/// A hub with this many members costs less to search from than they do, by a wide margin.
constexpr std::size_t large_hub = 256;

std::vector<std::uint64_t> letter_hashes(std::string_view word) {
  std::vector<std::uint64_t> hashes;
  for (const std::string_view letter : text::comparable_letters(word)) {
    hashes.push_back(mix(hash_bytes(letter)));
  }
  return hashes;
}

// Two letters are interchangeable if they fill the same blanks, giving words with the same flags.
// Swapping them throughout the list then changes nothing. Words that such swaps turn into each
// other are twins: one has a puzzle only if the other has. A list of codes has very few sets of
// them.
std::vector<std::uint32_t> number_twins(const graph::Subgraph& subgraph,
                                        const std::vector<bool>& passable,
                                        const std::vector<bool>& may_end, const Control& control) {
  ProgressTicker ticker(control, "");
  std::unordered_map<std::uint64_t, std::uint64_t> blanks_filled;  // By each letter, as a hash.
  for (std::uint32_t node = 0; node < subgraph.size(); ++node, ticker.tick()) {
    const std::vector<std::uint64_t> letters = letter_hashes(subgraph.word(Node{node}));
    std::uint64_t whole = (passable[node] ? 1 : 0) + (may_end[node] ? 2 : 0);
    for (std::size_t at = 0; at < letters.size(); ++at) whole += mix(letters[at] + at);
    for (std::size_t at = 0; at < letters.size(); ++at) {
      blanks_filled[letters[at]] += mix(whole - mix(letters[at] + at) + mix(golden + at));
    }
  }

  std::unordered_map<std::uint64_t, std::uint32_t> numbers;
  std::vector<std::uint32_t> twins(subgraph.size());
  for (std::uint32_t node = 0; node < subgraph.size(); ++node, ticker.tick()) {
    const std::vector<std::uint64_t> letters = letter_hashes(subgraph.word(Node{node}));
    std::uint64_t shape = 0;
    for (const std::uint64_t letter : letters) {
      // No swap parts a letter from its repeats.
      const auto first_place = std::ranges::find(letters, letter) - letters.begin();
      shape = mix(mix(shape ^ blanks_filled[letter]) + static_cast<std::uint64_t>(first_place));
    }
    twins[node] = numbers.try_emplace(shape, node).first->second;
  }
  return twins;
}

}  // namespace

StartFilter::StartFilter(const graph::Subgraph& subgraph, const PuzzleRequest& request, bool unique,
                         const std::vector<bool>& passable, const std::vector<bool>& may_end,
                         Budget& budget, const Control& control)
    : adjacency_(&subgraph.adjacency()),
      request_(&request),
      unique_(unique),
      passable_(&passable),
      may_end_(&may_end),
      budget_(&budget),
      twins_(number_twins(subgraph, passable, may_end, control)),
      is_ruled_out_(subgraph.size()),
      from_centre_(*adjacency_) {
  for (std::uint32_t at = 0; at < adjacency_->hub_count() && request.steps > 1U; ++at) {
    if (adjacency_->members(Hub{at}).size() >= large_hub) large_hubs_.push_back(Hub{at});
  }
}

void StartFilter::learn(std::span<const Node> failed) {
  failures_ += failed.size();
  for (const Node start : failed) rule_out(start);
  constexpr std::size_t batch = CountingBfs::most_sources;
  for (std::size_t tried = 0; tried < failed.size() && !large_hubs_.empty(); tried += batch) {
    const std::size_t left = large_hubs_.size() - std::min(large_hubs_.size(), batch);
    try_hubs(std::span(large_hubs_).subspan(left));
    large_hubs_.resize(left);
  }
  try_centre(
      std::ranges::max(failed, {}, [&](Node node) { return adjacency_->neighbors(node).size(); }));
}

// A word n steps from a hub's member is n or n - 1 from the hub. If n - 1, the member has at
// least as many ladders to it as the hub has.
void StartFilter::try_hubs(std::span<const Hub> hubs) {
  const std::vector<bool> every_word(adjacency_->size(), true);
  CountingBfs bfs(*adjacency_, every_word);
  std::uint64_t with_far_ends = 0;
  bfs.start(hubs);
  bfs.run(request_->steps.value_or(1) - 1, most_steps(*request_),
          [&](Node end, const auto& ladders, std::size_t steps) {
            if ((*may_end_)[end])
              with_far_ends |= ladders.fitting(unique_ && steps < request_->steps);
          });
  for (std::size_t place = 0; place < hubs.size(); ++place) {
    if ((with_far_ends >> place & 1) != 0) continue;
    for (const Node member : adjacency_->members(hubs[place])) rule_out(member);
  }
  budget_->spend(bfs.work());
}

// The steps from a puzzle's two ends to any centre add up to par or more. So no word near the
// centre is an end, and every puzzle has an outlier for one: a word at least half of par from it.
void StartFilter::try_centre(Node centre) {
  const std::span<const Node> reached = from_centre_.run(centre);
  budget_->spend(std::uint64_t{adjacency_->arcs()} * reached.size() / adjacency_->size());
  const auto is_open = [&](Node node) { return (*may_end_)[node] && !rules_out(node); };
  std::size_t farthest = 0;
  for (const Node node : reached) farthest = is_open(node) ? from_centre_.steps(node) : farthest;

  std::vector<Node> outliers;
  std::vector<Node> others;
  for (const Node node : reached) {
    const std::size_t steps = from_centre_.steps(node);
    if (steps + farthest < request_->steps) rule_out(node);
    if (is_open(node)) (2 * steps < request_->steps ? others : outliers).push_back(node);
  }
  if (outliers.size() < std::min(others.size(), 4 * failures_)) try_outliers(outliers, others);
}

/// Rules out those of `others` that make a puzzle with no outlier.
void StartFilter::try_outliers(std::span<const Node> outliers, std::span<const Node> others) {
  failures_ = 0;
  std::vector<bool> has_pair(adjacency_->size());
  CountingBfs bfs(*adjacency_, *passable_);
  const Slices batches(outliers.size(), CountingBfs::most_sources);
  for (std::size_t batch = 0; batch < batches.count(); ++batch) {
    bfs.start(outliers.first(batches.end(batch)).subspan(batches.begin(batch)));
    bfs.run(request_->steps.value_or(1), most_steps(*request_),
            [&](Node end, const auto& ladders, std::size_t /*steps*/) {
              if (ladders.fitting(unique_) != 0) has_pair[end] = true;
            });
    budget_->spend(bfs.work());
  }
  for (const Node node : others) {
    if (!has_pair[node]) rule_out(node);
  }
}

}  // namespace ladder::puzzle
