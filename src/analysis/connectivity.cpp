#include "analysis/connectivity.hpp"

#include <array>
#include <atomic>
#include <cassert>
#include <mutex>

#include "base/parallel.hpp"

namespace ladder::analysis {
namespace {

constexpr auto relaxed = std::memory_order_relaxed;

/// In a large list nearly every cell is a cache miss, so each is prefetched this far ahead.
constexpr std::size_t look_ahead = 16;

}  // namespace

Connectivity::Connectivity(const lexicon::WordTable& table, Moves moves, const Control& control)
    : cells_(table.size()) {
  std::mutex edges_mutex;
  graph::find_cliques(table, moves, control, [&](const graph::Cliques& cliques) {
    if (cliques.members().empty()) return;
    const std::uint64_t edges = tally(cliques);
    const std::lock_guard lock(edges_mutex);
    edges_[table.letters(static_cast<WordId>(cliques.members()[0]))] += edges;
  });
  descendants_ = Buffer<std::uint32_t>(table.size());
  Slices(table.size()).for_each(control, "counting", [&](auto, auto begin, auto end) {
    count_descendants(begin, end);
  });
}

/// Returns how many edges the cliques hold.
std::uint64_t Connectivity::tally(const graph::Cliques& cliques) {
  const Node* last = &cliques.members().back();
  std::uint64_t edges = 0;
  cliques.for_each([&](std::span<const Node> clique) {
    const auto others = static_cast<std::uint32_t>(clique.size() - 1);
    edges += std::uint64_t{others} * clique.size() / 2;
    for (const Node& member : clique) {
      if (last - &member >= static_cast<std::ptrdiff_t>(2 * look_ahead)) {
        __builtin_prefetch(&cells_[(&member)[2 * look_ahead]], 1);
        const std::uint32_t soon = (&member)[look_ahead];
        __builtin_prefetch(&cells_[soon - std::atomic_ref(cells_[soon].back).load(relaxed)]);
      }
      std::atomic_ref(cells_[member].degree).fetch_add(others, relaxed);
    }
    for (const Node member : clique.subspan(1)) unite(clique[0], member);
  });
  return edges;
}

/// Halves the path as it goes. A racing write only ever points a word at another of its ancestors.
std::uint32_t Connectivity::root(std::uint32_t word) {
  for (;;) {
    const std::atomic_ref link(cells_[word].back);
    const std::uint32_t back = link.load(relaxed);
    const std::uint32_t further = std::atomic_ref(cells_[word - back].back).load(relaxed);
    if (further == 0) return word - back;
    if (back == 0) continue;         // Another thread has just given it a parent.
    assert(back + further <= word);  // A parent comes before its child.
    link.store(back + further, relaxed);
    word -= back + further;
  }
}

void Connectivity::unite(std::uint32_t a, std::uint32_t b) {
  for (;;) {
    a = root(a);
    b = root(b);
    if (a == b) return;
    const std::uint32_t later = std::max(a, b);
    std::uint32_t still_root = 0;
    if (std::atomic_ref(cells_[later].back)
            .compare_exchange_strong(still_root, later - std::min(a, b), relaxed)) {
      return;
    }
  }
}

/// Also points each word straight at its root.
void Connectivity::count_descendants(std::size_t begin, std::size_t end) {
  const auto parent = [&](std::size_t word) {
    return static_cast<std::uint32_t>(word - std::atomic_ref(cells_[word].back).load(relaxed));
  };
  // Most words share one root. Counting locally first avoids contention on its counter.
  struct Pending {
    std::uint32_t root;
    std::uint32_t descendants;
  };
  std::array<Pending, 64> pending{};
  const auto flush = [&](Pending counted) {
    std::atomic_ref(descendants_[counted.root]).fetch_add(counted.descendants, relaxed);
  };

  for (std::size_t word = begin; word < end; ++word) {
    if (word + 2 * look_ahead < end) {
      __builtin_prefetch(&cells_[parent(word + 2 * look_ahead)]);
      __builtin_prefetch(&cells_[parent(parent(word + look_ahead))]);
    }
    std::uint32_t top = parent(word);
    if (top == word) continue;
    while (parent(top) != top) top = parent(top);
    std::atomic_ref(cells_[word].back).store(static_cast<std::uint32_t>(word - top), relaxed);
    Pending& slot = pending[top % pending.size()];
    if (slot.root != top) flush(std::exchange(slot, {top, 0}));
    ++slot.descendants;
  }
  for (const Pending counted : pending) flush(counted);
}

}  // namespace ladder::analysis
