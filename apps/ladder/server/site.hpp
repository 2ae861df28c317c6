// What routes answer from.
#pragma once

#include <array>
#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include <ladder/solver.hpp>

#include "arguments.hpp"
#include "word_source.hpp"

namespace ladder::app::server {

/// The served word list, with a graph for each set of moves. All threads share it.
class Site {
 public:
  /// Indexes the list for the source's moves; other moves wait for a question. `source` must
  /// outlive the site. With `has_phrases`, a space in a parameter does not end a word.
  Site(const WordSource& source, bool has_phrases, const Control& control);

  [[nodiscard]] const WordSource& source() const { return *source_; }

  /// The words that a parameter lists, checked but not normalised.
  [[nodiscard]] std::vector<std::string> words(const Arguments& query, std::string_view name) const;

  /// Over `source().lexicon()`, so pass `source().avoid()` with each question.
  [[nodiscard]] const Graph& graph(Moves moves) const;

 private:
  const WordSource* source_;
  bool has_phrases_;
  std::vector<Graph> graphs_;
};

/// One thread's means of answering: its solvers, and the clock of the request in hand.
class Desk {
 public:
  static constexpr std::chrono::seconds time_limit{5};

  explicit Desk(const Site& site);
  Desk(const Desk&) = delete;
  Desk& operator=(const Desk&) = delete;
  ~Desk() = default;

  void start_clock() { deadline_ = std::chrono::steady_clock::now() + time_limit; }

  [[nodiscard]] const Site& site() const { return *site_; }

  /// Pass it to all long work: past the time limit, it throws Error.
  [[nodiscard]] const Control& control() const { return control_; }

  /// Asks `site().graph(moves)` under `control()`.
  Solver& solver(Moves moves);

  /// The `moves` parameter, or else the server's own.
  [[nodiscard]] Moves moves(const Arguments& query) const;

  /// The `avoid` parameter together with the server's own avoided words, and `any-end`.
  [[nodiscard]] Constraints constraints(const Arguments& query) const;

 private:
  const Site* site_;
  Control control_;
  std::chrono::steady_clock::time_point deadline_;
  std::array<std::unique_ptr<Solver>, 7> solvers_;
};

}  // namespace ladder::app::server
