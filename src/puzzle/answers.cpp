#include "puzzle/answers.hpp"

#include <algorithm>

#include "graph/moves.hpp"
#include "puzzle/audience.hpp"
#include "puzzle/grader.hpp"

namespace ladder::puzzle {

Ladder AnswerFinder::Part::solve(const Puzzle& puzzle) {
  searcher.set_query(puzzle.from, puzzle.to, {}, true);
  return searcher.most_familiar();
}

AnswerFinder::Part& AnswerFinder::fit() {
  if (fit_) return *fit_;
  return fit_.emplace(fit_part(index_->table(), audience_), index_->moves(), control_);
}

AnswerFinder::Part& AnswerFinder::fit_and_familiar() {
  if (fit_and_familiar_) return *fit_and_familiar_;
  return fit_and_familiar_.emplace(fit_part(familiarity_.everyday_words(), audience_),
                                   index_->moves(), control_);
}

bool AnswerFinder::solves(const Ladder& ladder, const Puzzle& puzzle) const {
  const auto is_bad_step = [&](const std::string& word, const std::string& next) {
    return !index_->table().find(next) ||
           !graph::one_move_apart(word, next, index_->moves(), index_->table().spelling());
  };
  return !ladder.empty() && ladder.front() == puzzle.from && ladder.back() == puzzle.to &&
         std::ranges::adjacent_find(ladder, is_bad_step) == ladder.end();
}

void AnswerFinder::answer(Puzzle& puzzle, const Ladder& own) {
  if (puzzle.ladder.empty()) return;
  const Ladder shortest =
      has_fit_rungs(puzzle.ladder, audience_) ? puzzle.ladder : fit().solve(puzzle);
  Ladder answer = own;
  if (answer.empty() && !puzzle.everyday.empty()) {
    answer = has_fit_rungs(puzzle.everyday, audience_) ? puzzle.everyday
                                                       : fit_and_familiar().solve(puzzle);
  }
  if (answer.empty()) answer = shortest;
  if (answer.empty()) return;

  // A setter's own answer may be shorter, by way of an unfit word.
  puzzle.fit_steps = std::min(answer.size(), shortest.empty() ? SIZE_MAX : shortest.size()) - 1;
  puzzle.answer = std::move(answer);
  regrade_for_answer(puzzle);
}

}  // namespace ladder::puzzle
