// Every shortest ladder at once, as one layered graph.
#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include <ladder/solver.hpp>

namespace ladder::lesson {

struct Picture {
  static constexpr std::size_t max_words = 600;

  std::string count{};    ///< Of ladders, in decimal.
  std::size_t words = 0;  ///< On any of them. Past `max_words`, the picture is left empty.
  std::vector<std::vector<std::string>> layers{};
  std::vector<std::pair<std::string, std::string>> edges{};  ///< Each from a layer to the next.
};

/// `solver` is one of `graph`'s.
Picture picture_of(const Graph& graph, Solver& solver, std::string_view from, std::string_view to,
                   const Constraints& constraints);

}  // namespace ladder::lesson
