#pragma once

#include <memory>
#include <utility>
#include <vector>

#include <ladder/solver.hpp>

#include "gil.hpp"
#include "service/context.hpp"

namespace ladder::python {

/// What one thread needs to answer a question.
struct Workspace {
  explicit Workspace(const service::WordSource& source)
      : context({.control = interruptible(), .checks_one_word = true}, source),
        solver(context.solver(source)) {}
  Workspace(const Workspace&) = delete;

  service::Context context;
  Solver& solver;  ///< The context's own, for the questions that skip the service.
};

/// A word list, with the workspaces that Python's threads take turns to use.
class Engine {
 public:
  explicit Engine(service::WordSource source = {}) : source_(std::move(source)) {}
  Engine(const Engine&) = delete;
  Engine(Engine&&) = default;

  [[nodiscard]] const service::WordSource& source() const { return source_; }
  [[nodiscard]] const Graph& graph() const { return source_.graph(); }

  /// Calls `question(workspace)` without the GIL, with a workspace that no other thread has.
  /// If it throws, that workspace is dropped.
  template <class Question>
  auto ask(Question question) {
    std::unique_ptr<Workspace> workspace = take_workspace();
    auto answer = without_gil([&] { return question(*workspace); });
    idle_.push_back(std::move(workspace));
    return answer;
  }

 private:
  std::unique_ptr<Workspace> take_workspace() {
    if (idle_.empty()) return std::make_unique<Workspace>(source_);
    std::unique_ptr<Workspace> workspace = std::move(idle_.back());
    idle_.pop_back();
    return workspace;
  }

  service::WordSource source_;
  std::vector<std::unique_ptr<Workspace>> idle_;  ///< Guarded by the GIL.
};

}  // namespace ladder::python
