#include "puzzle/pool.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "base/random.hpp"
#include "puzzle/request.hpp"
#include "puzzle/smallest_n.hpp"

namespace ladder::puzzle {
namespace {

/// Identifies a pair, in either direction.
std::uint64_t pair_id(Node a, Node b) {
  return std::uint64_t{std::min(a, b)} << 32 | std::max(a, b);
}

}  // namespace

Pool::Pool(const graph::Subgraph& subgraph, const PuzzleRequest& request, std::size_t expected,
           const Grader& grader, Budget& budget, const Control& control)
    : subgraph_(&subgraph),
      request_(&request),
      expected_(std::min(expected, most_pairs)),
      grader_(&grader),
      budget_(&budget),
      control_(&control),
      needs_one_ladder_(request.unique || !might_fit(1, max_word_letters, 2)),
      passable_(subgraph.size()),
      may_end_(subgraph.size()) {
  // Enough for one batch in which each source follows each link, and each misses the cache.
  budget.allow(std::uint64_t{4} * CountingBfs::most_sources * subgraph.adjacency().arcs());
  choose_ends();
  if (const auto& fixed = request.from ? request.from : request.to) {
    if (const auto node = subgraph.find(*fixed)) waiting_.push_back(*node);
  } else {
    for (std::uint32_t at = 0; at < subgraph.size(); ++at) {
      if (may_end_[at]) waiting_.push_back(Node{at});
    }
  }
  start_count_ = waiting_.size();
  Random random(request.seed);
  salt_ = random.next();
  random.shuffle(waiting_);
  begin_pass();

  for (const auto& [from, to] : request.exclude) {
    const auto a = subgraph.find(from);
    const auto b = subgraph.find(to);
    if (a && b) excluded_.push_back(pair_id(*a, *b));
  }
  std::sort(excluded_.begin(), excluded_.end());
}

void Pool::choose_ends() {
  const PuzzleRequest& request = *request_;
  const lexicon::WordTable& table = subgraph_->table();
  const auto has_its_length = [&](Node node) {
    return !request.letters || table.letters(subgraph_->id(node)) == *request.letters;
  };
  if (!request.ends.empty()) {
    passable_.flip();  // These pairs may have two pars.
    for (const std::string& word : request.ends) {
      if (const auto node = subgraph_->find(word)) may_end_[*node] = has_its_length(*node);
    }
    return;
  }
  const Familiarity familiarity(table, request);
  const bool knows_its_words = is_built_in(table);
  for (std::uint32_t at = 0; at < subgraph_->size(); ++at) {
    const Node node{at};
    passable_[at] = familiarity.is_everyday(subgraph_->id(node));
    may_end_[at] = passable_[at] && has_its_length(node) &&
                   (!knows_its_words || suits_an_end(subgraph_->word(node), request));
  }
}

std::optional<Pair> Pool::next() {
  while (turn_ == searched_.size()) {
    if (waiting_.empty() && searched_.empty()) return std::nullopt;
    if (waiting_.empty()) {
      end_round();
    } else {
      search_more();
    }
  }
  ++taken_;
  const Start& start = searched_[turn_++];
  const Pair pair{subgraph_->id(start.node), subgraph_->id(start.ends[round_])};
  return request_->to ? Pair{pair.to, pair.from} : pair;
}

void Pool::end_round() {
  turn_ = 0;
  if (++round_ < rounds_) {
    std::erase_if(searched_, [&](const Start& start) { return start.ends.size() == round_; });
    return;
  }
  for (const Start& start : std::exchange(searched_, {})) waiting_.push_back(start.node);
  begin_pass();
}

/// Keeps many more pairs than have been needed so far, so that passes are few.
void Pool::begin_pass() {
  constexpr std::size_t fewest_rounds = 32;
  const std::size_t pairs =
      std::min(16 * std::max(expected_, std::min(taken_, most_pairs)), most_pairs);
  first_round_ += std::exchange(round_, 0);
  rounds_ = fewest_rounds + pairs / (waiting_.size() + 1);
  std::ranges::reverse(waiting_);
}

/// Searches a wave of batches. Waves grow slowly, so that little is searched to no purpose, and
/// their size owes nothing to the number of threads, so neither does the work.
void Pool::search_more() {
  const graph::Adjacency& adjacency = subgraph_->adjacency();
  const std::size_t room = std::min<std::size_t>(1 + batches_ / 8, 64) * CountingBfs::most_sources;
  std::vector<Node> starts;
  for (; !waiting_.empty() && starts.size() < room; waiting_.pop_back()) {
    if (!filter_ || !filter_->rules_out(waiting_.back())) starts.push_back(waiting_.back());
  }
  const Slices slices(starts.size(), CountingBfs::most_sources);
  std::vector<Batch> wave(slices.count());
  batches_ += wave.size();
  searches_.resize(std::max<std::size_t>(searches_.size(), worker_count(*control_, wave.size())));
  parallel_for(*control_, "", wave.size(), [&](std::size_t job, unsigned worker) {
    std::optional<CountingBfs>& bfs = searches_[worker];
    wave[job] = search(bfs ? *bfs : bfs.emplace(adjacency, passable_),
                       {starts.data() + slices.begin(job), starts.data() + slices.end(job)});
  });

  std::vector<Node> failed;
  for (Batch& batch : wave) {
    std::ranges::move(batch.starts, std::back_inserter(searched_));
    failed.insert(failed.end(), batch.failed.begin(), batch.failed.end());
    unfiltered_work_ += batch.work;
    budget_->spend(batch.work);
  }
  // The filter costs about one pass over the graph, so it waits until searches have cost several.
  const bool is_due = unfiltered_work_ > 4 * (adjacency.arcs() + adjacency.size());
  if (!is_due || waiting_.empty() || 2 * failed.size() <= starts.size()) return;
  if (!filter_) {
    filter_.emplace(*subgraph_, *request_, needs_one_ladder_, passable_, may_end_, *budget_,
                    *control_);
  }
  filter_->learn(failed);
  unfiltered_work_ = 0;
}

bool Pool::might_fit(std::size_t fewest, std::size_t most, std::size_t ladders) const {
  // Pools of a setter's own ends take turns, so a pair left out of one would move the others'.
  return !request_->ends.empty() || grader_->might_earn_grade(*request_, fewest, most, ladders);
}

Pool::Batch Pool::search(CountingBfs& bfs, std::span<const Node> starts) const {
  const bool has_fixed_end = request_->from || request_->to;
  const std::size_t fewest = request_->steps.value_or(0);
  const std::size_t pars = most_steps(*request_) - fewest + 1;
  // A key is a hash in the high bits and the far end in the low, so sorting keys shuffles ends.
  // With a range of pars, each start takes them in turn from one of its own, to mix them evenly.
  const std::uint64_t keys_a_par = (std::uint64_t{1} << 32) / pars;
  std::vector<SmallestN> keys(starts.size(), SmallestN(first_round_ + rounds_));
  std::array<bool, CountingBfs::most_sources> is_hopeful{};
  Batch found;
  const auto add_pair = [&](int place, Node end, std::size_t steps) {
    const std::uint64_t id_of_pair = pair_id(starts[place], end);
    const std::uint64_t hash = mix(id_of_pair ^ salt_);
    if (!has_fixed_end && (hash % 2 == 0) != (starts[place] < end)) return;
    if (std::binary_search(excluded_.begin(), excluded_.end(), id_of_pair)) return;
    std::uint64_t high = hash >> 32;
    if (pars > 1) {
      high = (steps + mix(starts[place] + salt_) % pars) % pars * keys_a_par + high % keys_a_par;
    }
    keys[place].add(high << 32 | end);
  };

  bfs.start(starts);
  bfs.run(fewest, most_steps(*request_), [&](Node end, const auto& ladders, std::size_t steps) {
    std::uint64_t sources = may_end_[end] ? ladders.fitting(request_->unique) : 0;
    for (; sources != 0; sources &= sources - 1, ++found.work) {
      const int place = std::countr_zero(sources);
      add_pair(place, end, steps);
      const std::size_t count = 1 + (ladders.several >> place & 1);
      if (is_hopeful[place] || (count > 1 && needs_one_ladder_)) continue;
      // Only what twins share may decide this.
      const std::size_t differing =
          differing_letters(subgraph_->word(starts[place]), subgraph_->word(end));
      is_hopeful[place] = might_fit(differing, differing, count);
      found.work += work_to_compare_words;
    }
  });
  found.work += bfs.work();
  for (std::size_t place = 0; place < starts.size(); ++place) {
    if (!is_hopeful[place]) {
      found.failed.push_back(starts[place]);
      continue;
    }
    const std::vector<std::uint64_t> smallest = std::move(keys[place]).in_order();
    if (smallest.size() <= first_round_) continue;
    Start& start = found.starts.emplace_back(Start{starts[place], {}});
    for (const std::uint64_t key : std::span(smallest).subspan(first_round_)) {
      start.ends.push_back(Node{static_cast<std::uint32_t>(key)});
    }
  }
  return found;
}

}  // namespace ladder::puzzle
