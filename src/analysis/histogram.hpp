#pragma once

#include <cstdint>
#include <vector>

#include "graph/graph_index.hpp"
#include "search/union_kernel.hpp"

namespace ladder::analysis {

/// See ladder::distance_histogram.
std::vector<std::uint64_t> histogram(const detail::GraphIndex& index, const Control& control,
                                     search::UnionKernel kernel = search::usable_kernels().front());

}  // namespace ladder::analysis
