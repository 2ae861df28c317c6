#pragma once

#include <memory>
#include <utility>
#include <vector>

#include <ladder/solver.hpp>

#include "gil.hpp"

namespace ladder::python {

/// A graph, with the solvers that Python's threads take turns to use.
class Engine {
 public:
  explicit Engine(Graph graph) : graph_(std::move(graph)) {}
  Engine(const Engine&) = delete;
  Engine(Engine&&) = default;

  [[nodiscard]] const Graph& graph() const { return graph_; }

  /// Calls `question(solver)` without the GIL, with a solver that no other thread has.
  /// If it throws, that solver is dropped.
  template <class Question>
  auto ask(Question question) {
    std::unique_ptr<Solver> solver = take_solver();
    auto answer = without_gil([&] { return question(*solver); });
    idle_.push_back(std::move(solver));
    return answer;
  }

 private:
  std::unique_ptr<Solver> take_solver() {
    if (idle_.empty()) return std::make_unique<Solver>(graph_, interruptible());
    std::unique_ptr<Solver> solver = std::move(idle_.back());
    idle_.pop_back();
    return solver;
  }

  Graph graph_;
  std::vector<std::unique_ptr<Solver>> idle_;  ///< Guarded by the GIL.
};

}  // namespace ladder::python
