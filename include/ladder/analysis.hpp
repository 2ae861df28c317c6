#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/answer.hpp>
#include <ladder/control.hpp>
#include <ladder/graph.hpp>

/// Questions about a whole graph. To ask about one length, use `Lexicon::with_letters`.
namespace ladder {

struct Summary {
  std::size_t words = 0;
  std::uint64_t edges = 0;
  std::size_t components = 0;  ///< Single words count.
  std::size_t isolated = 0;
  std::size_t largest_component = 0;
  std::size_t max_degree = 0;
  std::vector<std::string> best_connected{};  ///< The first ten words of `max_degree`, if above 0.
  std::vector<std::string> first_isolated{};  ///< The first ten words with no neighbour.
};

struct LengthSummary {
  std::size_t letters = 0;
  /// With `add_drop`, an edge counts under its longer word and a component under its first word.
  Summary summary{};
};

struct Statistics {
  Summary total{};
  std::vector<LengthSummary> by_length{};  ///< Shortest first.
};

Statistics statistics(const Graph& graph, const Control& control = {});

struct WordStatistics {
  std::uint32_t degree = 0;
  std::uint32_t component = 0;  ///< Numbered from 1: largest first, then by first word.
  std::uint32_t component_size = 0;
};

/// One entry for each word, in the lexicon's order.
std::vector<WordStatistics> word_statistics(const Graph& graph, const Control& control = {});

/// A shortest ladder with as many steps as any has: the graph's diameter. Empty if no words.
Ladder hardest_ladder(const Graph& graph, const Control& control = {});

/// Element `n` is the number of unordered pairs of words exactly `n` steps apart. Element 0 is 0.
std::vector<std::uint64_t> distance_histogram(const Graph& graph, const Control& control = {});

/// Calls `visit(a, b)` once for each edge, with a < b, in order.
void for_each_edge(const Graph& graph,
                   const std::function<void(std::string_view, std::string_view)>& visit,
                   const Control& control = {});

}  // namespace ladder
