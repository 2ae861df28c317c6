#include "search/union_kernel.hpp"

#include <bit>

#include "search/vectors.hpp"

namespace ladder::search {
namespace {

using Rows = std::span<const ComponentGraph::Row>;

template <std::size_t Bytes>
[[gnu::always_inline]] inline void unite(const ComponentGraph& graph, Rows rows,
                                         const SourceSet* current, SourceSet* next,
                                         std::uint16_t* sizes) {
  using Vector = typename Lanes<Bytes>::Vector;
  constexpr std::size_t parts = sizeof(SourceSet) / Bytes;
  for (const auto row : rows) {
    Vector all[parts];
    const auto* own = reinterpret_cast<const Vector*>(&current[row]);
    for (std::size_t part = 0; part < parts; ++part) all[part] = own[part];
    for (const auto link : graph.links(row)) {
      const auto* more = reinterpret_cast<const Vector*>(&current[link]);
      for (std::size_t part = 0; part < parts; ++part) all[part] |= more[part];
    }
    auto* result = reinterpret_cast<Vector*>(&next[row]);
    for (std::size_t part = 0; part < parts; ++part) result[part] = all[part];
    int size = 0;
    for (const std::uint64_t word : next[row].words) size += std::popcount(word);
    *sizes++ = static_cast<std::uint16_t>(size);
  }
}

void portable(const ComponentGraph& graph, Rows rows, const SourceSet* current, SourceSet* next,
              std::uint16_t* sizes) {
  unite<16>(graph, rows, current, next, sizes);
}

#ifdef __x86_64__
[[gnu::target("avx2,popcnt")]] void avx2(const ComponentGraph& graph, Rows rows,
                                         const SourceSet* current, SourceSet* next,
                                         std::uint16_t* sizes) {
  unite<32>(graph, rows, current, next, sizes);
}

[[gnu::target("avx512f,popcnt")]] void avx512(const ComponentGraph& graph, Rows rows,
                                              const SourceSet* current, SourceSet* next,
                                              std::uint16_t* sizes) {
  unite<64>(graph, rows, current, next, sizes);
}
#endif

}  // namespace

std::vector<UnionKernel> usable_kernels() {
  std::vector<UnionKernel> kernels;
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx512f")) kernels.push_back(avx512);
  if (__builtin_cpu_supports("avx2")) kernels.push_back(avx2);
#endif
  kernels.push_back(portable);
  return kernels;
}

}  // namespace ladder::search
