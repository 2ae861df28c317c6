#include "lesson/picture.hpp"

namespace ladder::lesson {

Picture picture_of(const Graph& graph, Solver& solver, std::string_view from, std::string_view to,
                   const Constraints& constraints) {
  Picture picture{.count = solver.count(from, to, constraints),
                  .layers = solver.layers(from, to, constraints)};
  for (const auto& layer : picture.layers) picture.words += layer.size();
  if (picture.words > Picture::max_words) picture.layers.clear();

  for (std::size_t below = 1; below < picture.layers.size(); ++below) {
    for (const std::string& upper : picture.layers[below - 1]) {
      for (const std::string& lower : picture.layers[below]) {
        if (graph.adjacent(upper, lower)) picture.edges.emplace_back(upper, lower);
      }
    }
  }
  return picture;
}

}  // namespace ladder::lesson
