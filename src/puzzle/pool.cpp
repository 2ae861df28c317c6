#include "puzzle/pool.hpp"

#include <algorithm>
#include <bit>
#include <compare>

#include "base/fail.hpp"
#include "base/parallel.hpp"
#include "base/random.hpp"
#include "puzzle/request.hpp"
#include "puzzle/smallest_n.hpp"

namespace ladder::puzzle {
namespace {

/// Links followed. It counts work and not time, so that every machine gives up at the same point.
constexpr std::uint64_t work_limit = 5'000'000'000;

/// A hub with this many members costs less to search from than they do, by a wide margin.
constexpr std::size_t large_hub = 256;

/// A pair's place in the order.
struct Position {
  std::uint32_t round;
  std::uint32_t start;
  Node end;

  auto operator<=>(const Position&) const = default;
};

/// Identifies a pair, in either direction.
std::uint64_t pair_id(Node a, Node b) {
  return std::uint64_t{std::min(a, b)} << 32 | std::max(a, b);
}

}  // namespace

void fail_at_work_limit(const PuzzleRequest& request) {
  Message relax("lower_number", "give a lower {--number} or other {--steps}");
  if (request.unique) relax = {"or_not_unique", "leave out {--unique}, {remedy}", relax};
  if (request.grade) relax = {"or_any_grade", "leave out {--difficulty}, {remedy}", relax};
  fail(Error::Kind::limit, {"puzzle_work_limit",
                            "the search for these puzzles passed its work limit; {relax}, fix one "
                            "end with {--from}, or use a smaller list",
                            relax});
}

Pool::Pool(const graph::Subgraph& subgraph, const PuzzleRequest& request)
    : subgraph_(&subgraph),
      request_(&request),
      passable_(subgraph.size()),
      may_end_(subgraph.size()) {
  choose_ends();
  if (const auto& fixed = request.from ? request.from : request.to) {
    if (const auto node = subgraph.find(*fixed)) starts_.push_back(*node);
  } else {
    for (std::uint32_t at = 0; at < subgraph.size(); ++at) {
      if (may_end_[at]) starts_.push_back(Node{at});
    }
  }
  Random random(request.seed);
  salt_ = random.next();
  random.shuffle(starts_);

  for (const auto& [from, to] : request.exclude) {
    const auto a = subgraph.find(from);
    const auto b = subgraph.find(to);
    if (a && b) excluded_.push_back(pair_id(*a, *b));
  }
  std::sort(excluded_.begin(), excluded_.end());

  for (std::uint32_t at = 0; at < subgraph.adjacency().hub_count() && request.steps > 1U; ++at) {
    if (subgraph.adjacency().members(Hub{at}).size() >= large_hub) large_hubs_.push_back(Hub{at});
  }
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

bool Pool::was_costly() const { return work_ > work_limit / 100; }

Pool::FarEnds Pool::find_ends(CountingBfs& bfs, std::span<const Node> starts,
                              std::size_t rounds) const {
  const bool has_fixed_end = request_->from || request_->to;
  const std::size_t fewest = request_->steps.value_or(0);
  const std::size_t pars = most_steps(*request_) - fewest + 1;
  // A key is a hash in the high bits and the far end in the low, so sorting keys shuffles ends.
  // With a range of pars, each start takes them in turn from one of its own, to mix them evenly.
  const std::uint64_t keys_a_par = (std::uint64_t{1} << 32) / pars;
  std::vector<SmallestN<std::uint64_t>> keys(starts.size(), {rounds, UINT64_MAX});
  FarEnds found;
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
  for (std::size_t steps = 1; steps < fewest + pars; ++steps) {
    const auto arrivals = bfs.step();
    if (arrivals.empty()) break;
    if (steps < fewest) continue;
    for (const auto& [end, ladders] : arrivals) {
      if (!may_end_[end]) continue;
      std::uint64_t sources = ladders.familiar & ~(request_->unique ? ladders.several : 0);
      for (; sources != 0; sources &= sources - 1, ++found.work) {
        add_pair(std::countr_zero(sources), end, steps);
      }
    }
  }
  found.work += bfs.work();
  for (SmallestN<std::uint64_t>& smallest : keys) {
    std::vector<Node>& ends = found.ends.emplace_back();
    for (const std::uint64_t key : std::move(smallest).in_order()) {
      ends.push_back(Node{static_cast<std::uint32_t>(key)});
    }
  }
  return found;
}

// A word n steps from a hub's member is n or n - 1 from the hub. So one search can rule out all the
// members, where a search from each would take time in the square of their number.
void Pool::drop_hopeless_starts(std::size_t first, Meter& meter) {
  const graph::Adjacency& adjacency = subgraph_->adjacency();
  const std::vector<bool> every_word(subgraph_->size(), true);
  CountingBfs bfs(adjacency, every_word);
  std::vector<bool> is_hopeless(subgraph_->size());
  const Slices batches(large_hubs_.size(), CountingBfs::most_sources);
  for (std::size_t batch = 0; batch < batches.count(); ++batch) {
    const std::span<const Hub> hubs(large_hubs_.data() + batches.begin(batch),
                                    large_hubs_.data() + batches.end(batch));
    std::uint64_t with_far_ends = 0;
    bfs.start(hubs);
    for (std::size_t steps = 1; steps <= most_steps(*request_); ++steps) {
      const auto arrivals = bfs.step();
      if (arrivals.empty()) break;
      if (steps + 1 < request_->steps) continue;
      for (const auto& [end, ladders] : arrivals) with_far_ends |= may_end_[end] ? ladders.some : 0;
    }
    for (std::size_t place = 0; place < hubs.size(); ++place) {
      if ((with_far_ends >> place & 1) != 0) continue;
      for (const Node member : adjacency.members(hubs[place])) is_hopeless[member] = true;
    }
    meter.reach(work_, work_limit);
  }
  starts_.erase(std::remove_if(starts_.begin() + static_cast<std::ptrdiff_t>(first), starts_.end(),
                               [&](Node start) { return is_hopeless[start]; }),
                starts_.end());
  large_hubs_.clear();
}

std::vector<Pair> Pool::first(std::size_t count, Meter& meter) {
  Slices batches(starts_.size(), CountingBfs::most_sources);
  const unsigned workers = worker_count(meter.control(), batches.count());
  std::vector<std::optional<CountingBfs>> searches(workers);
  SmallestN<Position> positions(
      count, {.round = static_cast<std::uint32_t>(count), .start = 0, .end = {}});
  std::size_t in_first_round = 0;
  work_ = 0;

  // Batches run in growing waves but are merged in order, so the thread count changes nothing.
  for (std::size_t done = 0; done < batches.count() && in_first_round < count;) {
    // The hubs are searched from once that would no more than double the work.
    const std::size_t hubs_turn =
        large_hubs_.empty() ? SIZE_MAX : 1 + large_hubs_.size() / CountingBfs::most_sources;
    if (done == hubs_turn) {
      drop_hopeless_starts(batches.begin(done), meter);
      batches = Slices(starts_.size(), CountingBfs::most_sources);
      continue;
    }
    const std::size_t rounds = positions.ceiling().round + 1;
    std::vector<FarEnds> wave(
        std::min({done + 1, std::size_t{4} * workers, batches.count() - done, hubs_turn - done}));
    parallel_for({.threads = workers}, "", wave.size(), [&](std::size_t job, unsigned worker) {
      std::optional<CountingBfs>& bfs = searches[worker];
      const std::span starts(starts_.data() + batches.begin(done + job),
                             starts_.data() + batches.end(done + job));
      wave[job] =
          find_ends(bfs ? *bfs : bfs.emplace(subgraph_->adjacency(), passable_), starts, rounds);
    });
    for (const FarEnds& found : wave) {
      if (in_first_round >= count) break;
      work_ += found.work;
      if (work_ > work_limit) fail_at_work_limit(*request_);
      auto start = static_cast<std::uint32_t>(batches.begin(done++));
      for (const std::vector<Node>& ends : found.ends) {
        for (std::uint32_t round = 0; round < ends.size(); ++round) {
          positions.add({round, start, ends[round]});
        }
        in_first_round += ends.empty() ? 0 : 1;
        ++start;
      }
    }
    meter.reach(work_, work_limit);
  }

  std::vector<Pair> pairs;
  for (const Position& position : std::move(positions).in_order()) {
    const WordId start = subgraph_->id(starts_[position.start]);
    const WordId end = subgraph_->id(position.end);
    pairs.push_back(request_->to ? Pair{end, start} : Pair{start, end});
  }
  return pairs;
}

}  // namespace ladder::puzzle
