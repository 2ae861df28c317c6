#include "search/bit_kernel.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include <bit>
#include <utility>

#include "search/vectors.hpp"

namespace ladder::search {

#ifdef __x86_64__
namespace {

constexpr std::size_t tile_parts = BitKernel::tile_words / 64;

[[gnu::always_inline]] inline void slice_bytes(const std::uint32_t* __restrict quads,
                                               unsigned shift, std::size_t words,
                                               std::uint8_t* __restrict row) {
  for (std::size_t at = 0; at < words; ++at)
    row[at] = static_cast<std::uint8_t>(quads[at] >> shift);
}

template <class Vector>
[[gnu::always_inline]] inline bool has_any(const Vector& bits) {
  std::uint64_t any = 0;
  for (std::size_t lane = 0; lane < sizeof bits / 8; ++lane) any |= bits[lane];
  return any != 0;
}

/// Writes the numbers of the words that one tile of `set` has, and returns their end. How many bits
/// a part has is unpredictable, so it lists them two at a time, had or not.
[[gnu::always_inline, gnu::target("bmi,popcnt")]] inline std::uint16_t* list_tile(
    const std::uint64_t* set, std::size_t tile, std::uint16_t* out) {
  for (std::size_t part = tile; part < tile + tile_parts; ++part) {
    std::uint64_t bits = set[part];
    std::uint16_t* next = std::exchange(out, out + std::popcount(bits));
    do {
      for (int taken = 0; taken < 2; ++taken, bits &= bits - 1) {
        *next++ = static_cast<std::uint16_t>(64 * part + _tzcnt_u64(bits));
      }
    } while (bits != 0);
  }
  return out;
}

/// Goes through the list a tile at a time, so that the tile's result stays in registers and its
/// part of every set in the nearest cache.
template <std::size_t Bytes>
[[gnu::always_inline, gnu::target("bmi,popcnt")]] inline std::uint16_t* expand_tiles(
    const BitKernel::Level& level) {
  using Vector = typename Lanes<Bytes>::Vector;
  constexpr std::size_t parts = BitKernel::tile_words / 8 / Bytes;
  auto [sets, length, words, goal, unseen, found, out] = level;
  for (std::size_t tile = 0; tile < words / 64; tile += tile_parts) {
    Vector near[parts] = {};
    for (const auto* word = sets.data(); word != sets.data() + sets.size(); word += length) {
      // The words that match in all positions so far, and in all but at most one.
      Vector all[parts];
      Vector most[parts];
      const auto* first = reinterpret_cast<const Vector*>(word[0] + tile);
      const auto* second = reinterpret_cast<const Vector*>(word[1] + tile);
      for (std::size_t part = 0; part < parts; ++part) {
        all[part] = first[part] & second[part];
        most[part] = first[part] | second[part];
      }
      for (std::size_t position = 2; position < length; ++position) {
        const auto* same = reinterpret_cast<const Vector*>(word[position] + tile);
        for (std::size_t part = 0; part < parts; ++part) {
          most[part] = (most[part] & same[part]) | all[part];
          all[part] &= same[part];
        }
      }
      for (std::size_t part = 0; part < parts; ++part) near[part] |= most[part];
    }
    Vector met{};
    Vector fresh{};
    for (std::size_t part = 0; part < parts; ++part) {
      Vector& left = reinterpret_cast<Vector*>(unseen + tile)[part];
      met |= near[part] & reinterpret_cast<const Vector*>(goal + tile)[part];
      fresh |= reinterpret_cast<Vector*>(found + tile)[part] = near[part] & left;
      left &= ~near[part];
    }
    if (!has_any(met | fresh)) continue;
    if (has_any(met)) return nullptr;
    out = list_tile(found, tile, out);
  }
  return out;
}

[[gnu::target("avx2")]] void slice_avx2(const std::uint32_t* quads, unsigned shift,
                                        std::size_t words, std::uint8_t* row) {
  slice_bytes(quads, shift, words, row);
}

[[gnu::target("avx2")]] void match_avx2(const std::uint8_t* row, std::uint8_t letter,
                                        std::size_t words, std::uint64_t* set) {
  using Half [[gnu::may_alias]] = std::uint32_t;
  const __m256i wanted = _mm256_set1_epi8(static_cast<char>(letter));
#pragma GCC unroll 8
  for (std::size_t at = 0; at < words / 32; ++at) {
    const __m256i same = _mm256_cmpeq_epi8(reinterpret_cast<const __m256i*>(row)[at], wanted);
    reinterpret_cast<Half*>(set)[at] = static_cast<std::uint32_t>(_mm256_movemask_epi8(same));
  }
}

[[gnu::target("avx2,bmi,popcnt")]] std::uint16_t* expand_avx2(const BitKernel::Level& level) {
  return expand_tiles<32>(level);
}

[[gnu::target("avx512bw")]] void slice_avx512(const std::uint32_t* quads, unsigned shift,
                                              std::size_t words, std::uint8_t* row) {
  slice_bytes(quads, shift, words, row);
}

[[gnu::target("avx512bw")]] void match_avx512(const std::uint8_t* row, std::uint8_t letter,
                                              std::size_t words, std::uint64_t* set) {
  const __m512i wanted = _mm512_set1_epi8(static_cast<char>(letter));
#pragma GCC unroll 8
  for (std::size_t at = 0; at < words / 64; ++at) {
    set[at] = _mm512_cmpeq_epi8_mask(reinterpret_cast<const __m512i*>(row)[at], wanted);
  }
}

[[gnu::target("avx512bw,bmi,popcnt")]] std::uint16_t* expand_avx512(const BitKernel::Level& level) {
  return expand_tiles<64>(level);
}

constexpr BitKernel bit_kernels[] = {{"avx512", 20'000, slice_avx512, match_avx512, expand_avx512},
                                     {"avx2", 10'000, slice_avx2, match_avx2, expand_avx2}};

}  // namespace
#endif

std::span<const BitKernel> usable_bit_kernels() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")) {
    return std::span(bit_kernels).subspan(__builtin_cpu_supports("avx512bw") ? 0 : 1);
  }
#endif
  return {};
}

}  // namespace ladder::search
