#include "puzzle/pool.hpp"

#include <algorithm>
#include <bit>
#include <compare>

#include "base/fail.hpp"
#include "base/parallel.hpp"
#include "base/random.hpp"
#include "puzzle/request.hpp"
#include "puzzle/smallest_n.hpp"
#include "text/unicode.hpp"

namespace ladder::puzzle {
namespace {

/// Links followed. It counts work and not time, so that every machine gives up at the same point.
constexpr std::uint64_t work_limit = 5'000'000'000;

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

const graph::Subgraph& subgraph_for(const detail::GraphIndex& index, const PuzzleRequest& request,
                                    const Control& control) {
  const auto& fixed = request.from ? request.from : request.to;
  return index.subgraph(fixed ? text::count_letters(*fixed) : request.letters.value_or(0), control);
}

}  // namespace

void fail_at_work_limit() {
  fail(
      Error::Kind::limit,
      Message(
          "puzzle_work_limit",
          "the search for these puzzles passed its work limit; ask for fewer or commoner ones, fix "
          "one end, or use a smaller list")
          .about("number"));
}

Pool::Pool(const detail::GraphIndex& index, const PuzzleRequest& request, const Control& control)
    : subgraph_(&subgraph_for(index, request, control)),
      steps_(request.steps.value_or(0)),
      unique_(request.unique),
      has_fixed_end_(request.from || request.to),
      backwards_(request.to && !request.from),
      familiar_(subgraph_->size()),
      may_end_(subgraph_->size()) {
  const Familiarity is_familiar(index.table(), request);
  for (std::uint32_t at = 0; at < subgraph_->size(); ++at) {
    const WordId id = subgraph_->id(Node{at});
    familiar_[at] = is_familiar(id) && !is_delicate(index.table(), id);
    may_end_[at] =
        familiar_[at] && (!request.letters || index.table().letters(id) == *request.letters);
    if (may_end_[at] && !has_fixed_end_) starts_.push_back(Node{at});
  }
  if (const auto& fixed = backwards_ ? request.to : request.from) {
    if (const auto node = subgraph_->find(*fixed)) starts_.push_back(*node);
  }
  if (request.from && request.to) {
    may_end_.assign(subgraph_->size(), false);
    if (const auto node = subgraph_->find(*request.to)) may_end_[*node] = familiar_[*node] = true;
  }

  Random random(request.seed);
  salt_ = random.next();
  random.shuffle(starts_);

  for (const auto& [from, to] : request.exclude) {
    const auto a = subgraph_->find(from);
    const auto b = subgraph_->find(to);
    if (a && b) excluded_.push_back(pair_id(*a, *b));
  }
  std::sort(excluded_.begin(), excluded_.end());
}

Pool::FarEnds Pool::find_ends(CountingBfs& bfs, std::span<const Node> starts,
                              std::size_t rounds) const {
  // A key is a hash in the high bits and the far end in the low, so sorting keys shuffles ends.
  std::vector<SmallestN<std::uint64_t>> keys(starts.size(), {rounds, UINT64_MAX});
  FarEnds found;
  for (const auto& [end, ladders] : bfs.run(starts, steps_)) {
    if (!may_end_[end]) continue;
    std::uint64_t sources = unique_ ? ladders.familiar & ~ladders.several : ladders.familiar;
    for (; sources != 0; sources &= sources - 1, ++found.work) {
      const int place = std::countr_zero(sources);
      const std::uint64_t id_of_pair = pair_id(starts[place], end);
      const std::uint64_t hash = mix(id_of_pair ^ salt_);
      if (!has_fixed_end_ && (hash % 2 == 0) != (starts[place] < end)) continue;
      if (std::binary_search(excluded_.begin(), excluded_.end(), id_of_pair)) continue;
      keys[place].add((hash >> 32 << 32) | end);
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

std::vector<Pair> Pool::first(std::size_t count, const Control& control) const {
  const Slices batches(starts_.size(), CountingBfs::most_sources);
  const unsigned workers = worker_count(control, batches.count());
  std::vector<std::optional<CountingBfs>> searches(workers);
  SmallestN<Position> positions(
      count, {.round = static_cast<std::uint32_t>(count), .start = 0, .end = {}});
  std::size_t in_first_round = 0;
  std::uint64_t work = 0;

  // Batches run in growing waves but are merged in order, so the thread count changes nothing.
  for (std::size_t done = 0; done < batches.count() && in_first_round < count;) {
    const std::size_t rounds = positions.ceiling().round + 1;
    std::vector<FarEnds> wave(
        std::min({done + 1, std::size_t{4} * workers, batches.count() - done}));
    parallel_for({.threads = workers}, "", wave.size(), [&](std::size_t job, unsigned worker) {
      std::optional<CountingBfs>& bfs = searches[worker];
      const std::span starts(starts_.data() + batches.begin(done + job),
                             starts_.data() + batches.end(done + job));
      wave[job] =
          find_ends(bfs ? *bfs : bfs.emplace(subgraph_->adjacency(), familiar_), starts, rounds);
    });
    for (const FarEnds& found : wave) {
      if (in_first_round >= count) break;
      work += found.work;
      if (work > work_limit) fail_at_work_limit();
      auto start = static_cast<std::uint32_t>(batches.begin(done++));
      for (const std::vector<Node>& ends : found.ends) {
        for (std::uint32_t round = 0; round < ends.size(); ++round) {
          positions.add({round, start, ends[round]});
        }
        in_first_round += ends.empty() ? 0 : 1;
        ++start;
      }
    }
    if (control.on_progress) control.on_progress({"finding puzzles", done, batches.count()});
  }

  std::vector<Pair> pairs;
  for (const Position& position : std::move(positions).in_order()) {
    const Node start = starts_[position.start];
    pairs.push_back(backwards_ ? Pair{position.end, start} : Pair{start, position.end});
  }
  return pairs;
}

}  // namespace ladder::puzzle
