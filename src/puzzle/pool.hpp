// Every pair of words that makes a puzzle, in one shuffled order that the seed fixes.
//
// The start words are shuffled. A hash assigns each pair to one of its two ends, and orders each
// start's pairs. The order is then round-robin: every start's first pair, every start's second, and
// so on. So every pair comes exactly once, consecutive pairs start from different words, and the
// first few pairs cost a few searches, however large the list.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <ladder/puzzle.hpp>

#include "puzzle/budget.hpp"
#include "puzzle/counting_bfs.hpp"
#include "puzzle/grader.hpp"
#include "puzzle/start_filter.hpp"

namespace ladder::puzzle {

/// The most pairs held at once: enough for the largest pack on the last day of the year 9999.
inline constexpr std::size_t most_pairs = std::size_t{1} << 22;

class Pool {
 public:
  /// `request` is resolved, has its steps and fixes one end at most. Some pairs of another grade
  /// are left out. `expected` is about how many pairs will be taken. The other arguments must
  /// outlive the pool.
  Pool(const graph::Subgraph& subgraph, const PuzzleRequest& request, std::size_t expected,
       const Grader& grader, Budget& budget, const Control& control);
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;

  /// How many words could start a pair.
  [[nodiscard]] std::size_t starts() const { return start_count_; }

  /// The next pair in the order, or nothing after the last.
  std::optional<Pair> next();
  /// Whether `next` may have to search first.
  [[nodiscard]] bool needs_search() const {
    return turn_ == searched_.size() && (!waiting_.empty() || round_ + 1 == rounds_);
  }

 private:
  /// A start, and the far ends of its pairs in the rounds of this pass.
  struct Start {
    Node node;
    std::vector<Node> ends;
  };
  struct Batch {
    std::vector<Start> starts;  ///< Those with a pair in this pass.
    std::vector<Node> failed;   ///< Those with no far end that could make a puzzle.
    std::uint64_t work = 0;
  };

  void choose_ends();
  void begin_pass();
  void search_more();
  [[nodiscard]] Batch search(CountingBfs& bfs, std::span<const Node> starts) const;
  /// As `Grader::might_earn_grade`.
  [[nodiscard]] bool might_fit(std::size_t fewest, std::size_t most, std::size_t ladders) const;
  void end_round();

  const graph::Subgraph* subgraph_;
  const PuzzleRequest* request_;
  std::size_t expected_;
  const Grader* grader_;
  Budget* budget_;
  const Control* control_;
  bool needs_one_ladder_;  ///< To be unique, or to earn the grade.
  std::uint64_t salt_;
  std::vector<bool> passable_;  ///< A pair needs a shortest ladder of these words.
  std::vector<bool> may_end_;
  std::vector<std::uint64_t> excluded_;  ///< In order.
  std::size_t start_count_;

  std::vector<std::optional<CountingBfs>> searches_;  ///< One for each thread.
  std::optional<StartFilter> filter_;
  std::size_t batches_ = 0;
  std::uint64_t unfiltered_work_ = 0;  ///< Since the filter last learnt.

  // A pass searches from each start that has pairs left, and keeps those of a run of rounds.
  std::size_t first_round_ = 0;
  std::size_t rounds_ = 0;
  std::vector<Node> waiting_;  ///< Not yet searched from in this pass; the next is last.
  std::vector<Start> searched_;
  std::size_t round_ = 0;  ///< From `first_round_`.
  std::size_t turn_ = 0;   ///< In `searched_`.
  std::size_t taken_ = 0;
};

}  // namespace ladder::puzzle
