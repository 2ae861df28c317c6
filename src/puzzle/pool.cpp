#include "puzzle/pool.hpp"

#include <algorithm>
#include <bit>
#include <compare>

#include "base/fail.hpp"
#include "base/parallel.hpp"
#include "base/random.hpp"
#include "puzzle/lowest.hpp"
#include "puzzle/request.hpp"
#include "text/unicode.hpp"

namespace ladder::puzzle {
namespace {

/// Links followed. It counts work and not time, so that every machine gives up at the same point.
constexpr std::uint64_t work_limit = 5'000'000'000;

/// A pair's place in the order.
struct Turn {
  std::uint32_t round;
  std::uint32_t start;
  Node end;

  auto operator<=>(const Turn&) const = default;
};

/// The same in either direction.
std::uint64_t name_of(Node a, Node b) {
  return std::uint64_t{std::min(a, b)} << 32 | std::max(a, b);
}

const graph::Subgraph& part_for(const detail::GraphIndex& atlas, const PuzzleRequest& request,
                                const Control& control) {
  const auto& fixed = request.from ? request.from : request.to;
  return atlas.part(fixed ? text::count_letters(*fixed) : request.letters.value_or(0), control);
}

}  // namespace

void fail_at_work_limit() {
  fail(Error::Kind::limit,
       "the search for these puzzles passed its work limit; ask for fewer or commoner ones, fix "
       "one end, or use a smaller list");
}

Pool::Pool(const detail::GraphIndex& atlas, const PuzzleRequest& request, const Control& control)
    : part_(&part_for(atlas, request, control)),
      steps_(request.steps.value_or(0)),
      unique_(request.unique),
      has_fixed_end_(request.from || request.to),
      backwards_(request.to && !request.from),
      familiar_(part_->size()),
      may_end_(part_->size()) {
  const Familiarity is_familiar(atlas.table(), request);
  for (std::uint32_t index = 0; index < part_->size(); ++index) {
    const WordId id = part_->id(Node{index});
    familiar_[index] = is_familiar(id) && !is_delicate(atlas.table(), id);
    may_end_[index] =
        familiar_[index] && (!request.letters || atlas.table().letters(id) == *request.letters);
    if (may_end_[index] && !has_fixed_end_) starts_.push_back(Node{index});
  }
  if (const auto& fixed = backwards_ ? request.to : request.from) {
    if (const auto node = part_->find(*fixed)) starts_.push_back(*node);
  }
  if (request.from && request.to) {
    may_end_.assign(part_->size(), false);
    if (const auto node = part_->find(*request.to)) may_end_[*node] = familiar_[*node] = true;
  }

  Random random(request.seed);
  salt_ = random.next();
  random.shuffle(starts_);

  for (const auto& [from, to] : request.exclude) {
    const auto a = part_->find(from);
    const auto b = part_->find(to);
    if (a && b) excluded_.push_back(name_of(*a, *b));
  }
  std::sort(excluded_.begin(), excluded_.end());
}

Pool::Hands Pool::deal(Scout& scout, std::span<const Node> starts, std::size_t rounds) const {
  // A card is a random number above its far end's node, so sorting a hand shuffles it.
  std::vector<Lowest<std::uint64_t>> cards(starts.size(), {rounds, UINT64_MAX});
  Hands hands;
  for (const auto& [end, ladders] : scout.run(starts, steps_)) {
    if (!may_end_[end]) continue;
    std::uint64_t sources = unique_ ? ladders.familiar & ~ladders.several : ladders.familiar;
    for (; sources != 0; sources &= sources - 1, ++hands.work) {
      const int place = std::countr_zero(sources);
      const std::uint64_t name = name_of(starts[place], end);
      const std::uint64_t luck = mix(name ^ salt_);
      if (!has_fixed_end_ && (luck % 2 == 0) != (starts[place] < end)) continue;
      if (std::binary_search(excluded_.begin(), excluded_.end(), name)) continue;
      cards[place].add((luck >> 32 << 32) | end);
    }
  }
  hands.work += scout.work();
  for (Lowest<std::uint64_t>& hand : cards) {
    std::vector<Node>& ends = hands.ends.emplace_back();
    for (const std::uint64_t card : std::move(hand).in_order()) {
      ends.push_back(Node{static_cast<std::uint32_t>(card)});
    }
  }
  return hands;
}

std::vector<Pair> Pool::first(std::size_t count, const Control& control) const {
  const Slices batches(starts_.size(), Scout::most_sources);
  const unsigned workers = worker_count(control, batches.count());
  std::vector<std::optional<Scout>> scouts(workers);
  Lowest<Turn> turns(count, {.round = static_cast<std::uint32_t>(count), .start = 0, .end = {}});
  std::size_t in_first_round = 0;
  std::uint64_t work = 0;

  // Batches are dealt in growing waves but taken in order, so threads change nothing.
  for (std::size_t done = 0; done < batches.count() && in_first_round < count;) {
    const std::size_t rounds = turns.ceiling().round + 1;
    std::vector<Hands> wave(std::min({done + 1, std::size_t{4} * workers, batches.count() - done}));
    parallel_for({.threads = workers}, "", wave.size(), [&](std::size_t job, unsigned worker) {
      std::optional<Scout>& scout = scouts[worker];
      const std::span starts(starts_.data() + batches.begin(done + job),
                             starts_.data() + batches.end(done + job));
      wave[job] =
          deal(scout ? *scout : scout.emplace(part_->adjacency(), familiar_), starts, rounds);
    });
    for (const Hands& hands : wave) {
      if (in_first_round >= count) break;
      work += hands.work;
      if (work > work_limit) fail_at_work_limit();
      auto start = static_cast<std::uint32_t>(batches.begin(done++));
      for (const std::vector<Node>& ends : hands.ends) {
        for (std::uint32_t round = 0; round < ends.size(); ++round) {
          turns.add({round, start, ends[round]});
        }
        in_first_round += ends.empty() ? 0 : 1;
        ++start;
      }
    }
    if (control.on_progress) control.on_progress({"finding puzzles", done, batches.count()});
  }

  std::vector<Pair> pairs;
  for (const Turn& turn : std::move(turns).in_order()) {
    const Node start = starts_[turn.start];
    pairs.push_back(backwards_ ? Pair{turn.end, start} : Pair{start, turn.end});
  }
  return pairs;
}

}  // namespace ladder::puzzle
