// The inner loops of a CompactBfs, in portable code and with AVX2.
//
// Each loop picks some of `nodes` by their marks, writes those to `out` in order, and returns their
// end. Which are picked is unpredictable, so it writes them without a branch, and `out` needs a
// stride to spare. `nodes` is a whole number of strides.
#pragma once

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>

#include "base/hash.hpp"
#include "graph/adjacency.hpp"

namespace ladder::search::compact {

using Id = graph::Adjacency::CompactNode;
// Not a character type, which the compiler would have to assume can overwrite anything.
enum Mark : std::uint8_t { cleared = 0, never_used = 0xFF };

inline constexpr std::size_t stride = 8;

/// A bit for each node of a stride.
enum Picks : std::uint8_t {};

struct Claim {
  Mark stale;  ///< This mark, or a lower one, means "not reached".
  Mark own;
  Mark goal;
  Picks* picks;  ///< Room for those of every stride.
};

struct PortableKernel {
  using Block = std::array<Id, stride>;  ///< As much as it copies at once.

  /// Marks the nodes as `own`, and picks those that were not reached. If one is marked `goal`, it
  /// sets `met` to the first such and returns null, with every `goal` mark still in place.
  static Id* claim(std::span<const Id> nodes, Mark* marks, Claim claim, Id* out, Id& met) {
#pragma GCC unroll 8
    for (const Id node : nodes) {
      const Mark mark = marks[node];
      if (mark == claim.goal) [[unlikely]] {
        met = node;
        return nullptr;
      }
      marks[node] = claim.own;
      *out = node;
      out += static_cast<int>(mark <= claim.stale);
    }
    return out;
  }

  /// Picks the nodes that are marked `wanted`. `out` may be where `nodes` starts.
  static Id* select(std::span<const Id> nodes, const Mark* marks, Mark wanted, Id* out) {
#pragma GCC unroll 8
    for (const Id node : nodes) {
      *out = node;
      out += static_cast<int>(marks[node] == wanted);
    }
    return out;
  }
};

#ifdef __x86_64__
/// It reads a stride's marks into one register, compares them at once, and packs the picked nodes
/// with one shuffle.
class Avx2Kernel {
 public:
  using Block = __m256i;

  [[gnu::target("avx2")]] static Id* claim(std::span<const Id> nodes, Mark* marks, Claim claim,
                                           Id* out, Id& met) {
    const auto own = [&](std::size_t node) { marks[node] = claim.own; };
    Picks* picks = claim.picks;
    for (const Id* some = nodes.data(); some != nodes.data() + nodes.size(); some += stride) {
      const __m128i old = gather(some, marks, own, std::make_index_sequence<stride>());
      if (unsigned goals = equal_lanes(old, all(claim.goal)); goals != 0) [[unlikely]] {
        met = some[std::countr_zero(goals)];
        for (; goals != 0; goals &= goals - 1) marks[some[std::countr_zero(goals)]] = claim.goal;
        return nullptr;
      }
      *picks++ = static_cast<Picks>(equal_lanes(old, _mm_min_epu8(old, all(claim.stale))));
    }
    // Packing has a pass of its own: a write whose place depends on the marks holds up the reads of
    // marks that follow it.
    for (std::size_t at = 0; at < nodes.size() / stride; ++at) {
      out = pack(&nodes[at * stride], claim.picks[at], out);
    }
    return out;
  }

  [[gnu::target("avx2")]] static Id* select(std::span<const Id> nodes, const Mark* marks,
                                            Mark wanted, Id* out) {
    for (const Id* some = nodes.data(); some != nodes.data() + nodes.size(); some += stride) {
      const __m128i found = gather(some, marks, [](auto) {}, std::make_index_sequence<stride>());
      out = pack(some, equal_lanes(found, all(wanted)), out);
    }
    return out;
  }

 private:
  /// For each choice among a stride of nodes, the order of bytes that puts those first.
  alignas(16) static constexpr auto shuffles = [] {
    std::array<std::array<std::uint8_t, sizeof(Id) * stride>, 1U << stride> orders{};
    for (unsigned picks = 0; picks < orders.size(); ++picks) {
      for (std::size_t byte = 0, placed = 0; byte < orders[picks].size(); ++byte) {
        if ((picks >> byte / sizeof(Id) & 1) != 0) {
          orders[picks][placed++] = static_cast<std::uint8_t>(byte);
        }
      }
    }
    return orders;
  }();

  /// Calls `then` with each node once its mark is read. The other lanes are `never_used`.
  template <class Then, std::size_t... Lane>
  [[gnu::target("avx2")]] static __m128i gather(const Id* nodes, const Mark* marks, Then then,
                                                std::index_sequence<Lane...> /*lanes*/) {
    __m128i found = all(never_used);
    std::size_t node = 0;
    ((node = nodes[Lane], found = _mm_insert_epi8(found, marks[node], Lane), then(node)), ...);
    return found;
  }

  static __m128i all(Mark mark) { return _mm_set1_epi8(static_cast<char>(mark)); }

  static unsigned equal_lanes(__m128i a, __m128i b) {
    return _mm_movemask_epi8(_mm_cmpeq_epi8(a, b));
  }

  [[gnu::target("avx2")]] static Id* pack(const Id* nodes, unsigned picks, Id* out) {
    _mm_storeu_si128(reinterpret_cast<__m128i*>(out),
                     _mm_shuffle_epi8(load<__m128i>(nodes), load<__m128i>(&shuffles[picks])));
    return out + std::popcount(picks);
  }
};

/// All of `work` is compiled into this, and so for AVX2.
template <class Work>
[[gnu::target("avx2"), gnu::flatten]] auto with_avx2(Work work) {
  return work(Avx2Kernel());
}
#endif

/// Calls `work` with the fastest kernel that this processor can run, unless `is_portable`.
template <class Work>
auto with_kernel([[maybe_unused]] bool is_portable, Work work) {
#ifdef __x86_64__
  if (!is_portable && __builtin_cpu_supports("avx2")) return with_avx2(work);
#endif
  return work(PortableKernel());
}

}  // namespace ladder::search::compact
