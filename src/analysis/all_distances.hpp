// Fills a DistanceTable by multi-source searches.
#pragma once

#include <cstdint>

#include "graph/distance_table.hpp"
#include "graph/graph_index.hpp"
#include "search/components.hpp"

namespace ladder::analysis {

inline constexpr std::uint64_t max_table_bytes = 2'000'000'000;
inline constexpr std::size_t max_table_words = 2'000'000;

/// The memory that a table for these components takes.
std::uint64_t table_bytes(const search::Components& components);

/// Needs `table_bytes(components) <= max_table_bytes`.
graph::DistanceTable tabulate_distances(const graph::Adjacency& space,
                                        const search::Components& components,
                                        const Control& control);

/// See Graph::prepare_distances.
std::size_t prepare_distances(const detail::GraphIndex& index, const Control& control);

}  // namespace ladder::analysis
