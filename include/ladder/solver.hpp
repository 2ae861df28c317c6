#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/answer.hpp>
#include <ladder/control.hpp>
#include <ladder/graph.hpp>

namespace ladder {

/// Limits on one question. They rebuild nothing.
struct Constraints {
  std::vector<std::string> avoid{};  ///< Words that no ladder may touch, ends included.
  bool any_end = false;              ///< Let the last word be unlisted, as the first always may.
};

enum class Cost {
  steps,     ///< Each step costs 1.
  rarity,    ///< Each step costs 1, and each inner word 0 (commonest) to 9 (rarest) more.
  alphabet,  ///< A step costs the distance between its two letters. For `change` moves only.
};

/// Which ladder `Solver::solve` picks.
struct Route {
  std::vector<std::string> via{};  ///< Listed words to pass through, in order. Words may repeat.
  Cost cost = Cost::steps;
};

/// Asks questions of a Graph, reusing its working memory. Make one for each thread.
/// Words are normalised first; an empty or non-UTF-8 one throws Error.
class Solver {
 public:
  explicit Solver(const Graph& graph, Control control = {});
  Solver(Solver&&) noexcept;
  Solver& operator=(Solver&&) noexcept;
  ~Solver();

  /// The fewest steps, or nothing if there is no ladder.
  std::optional<std::size_t> distance(std::string_view from, std::string_view to,
                                      const Constraints& constraints = {});

  /// Some shortest ladder, the same on each run: the fastest way to get one. Empty if none.
  Ladder any_ladder(std::string_view from, std::string_view to,
                    const Constraints& constraints = {});

  /// Of the shortest ladders, those whose rarest inner word is the most familiar, and of those the
  /// first in order. Under another cost: the cheapest, then the shortest, then the first.
  /// Throws Error if the graph cannot give that cost a meaning.
  Answer solve(std::string_view from, std::string_view to, const Constraints& constraints = {},
               const Route& route = {});

  /// How many shortest ladders there are, in decimal, exact at any size.
  std::string count(std::string_view from, std::string_view to,
                    const Constraints& constraints = {});

  Ladders ladders(std::string_view from, std::string_view to, const Constraints& constraints = {});

  /// For each place in a shortest ladder, every word that can stand there, in order.
  /// Empty if there is no ladder.
  std::vector<std::vector<std::string>> layers(std::string_view from, std::string_view to,
                                               const Constraints& constraints = {});

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace ladder
