#include <algorithm>
#include <array>
#include <utility>

#include <ladder/game.hpp>

#include "api/steps.hpp"
#include "base/fail.hpp"
#include "text/unicode.hpp"

namespace ladder {
namespace {

/// `constraints.avoid` is normalised and in order.
std::optional<Fault> fault_at(const Ladder& ladder, std::size_t at, const Graph& graph,
                              const Constraints& constraints) {
  const std::string& word = ladder[at];
  if (std::binary_search(constraints.avoid.begin(), constraints.avoid.end(), word)) {
    return Fault::avoided;
  }
  if (at == 0) return std::nullopt;
  const std::string& before = ladder[at - 1];
  if (!graph.moves().add_drop && text::count_letters(before) != text::count_letters(word)) {
    return Fault::different_lengths;
  }
  const bool may_be_unlisted = constraints.any_end && at + 1 == ladder.size();
  if (!may_be_unlisted && !graph.lexicon().contains(word)) return Fault::not_in_list;
  if (!graph.adjacent(before, word)) return Fault::not_one_move;
  return std::nullopt;
}

}  // namespace

Step step_between(std::string_view from, const std::string& to) {
  const std::vector<std::string_view> before = text::comparable_letters(from);
  const std::vector<std::string_view> after = text::comparable_letters(to);
  Step step{.word = to, .position = text::first_change(from, to)};
  if (before.size() != after.size()) {
    step.edit = before.size() < after.size() ? Edit::add : Edit::drop;
  } else if (!std::ranges::equal(std::span(before).subspan(step.position + 1),
                                 std::span(after).subspan(step.position + 1))) {
    step.edit = Edit::anagram;
  }
  return step;
}

std::vector<std::optional<std::size_t>> steps_left(Solver& solver, const Ladder& ladder,
                                                   std::string_view goal,
                                                   const Constraints& constraints) {
  std::vector<std::optional<std::size_t>> left;
  left.reserve(ladder.size());
  for (const std::string& word : ladder) left.push_back(solver.distance(word, goal, constraints));
  return left;
}

std::string_view to_string(Fault fault) {
  constexpr std::array names{"avoided", "different_lengths", "not_in_list", "not_one_move"};
  return names.at(static_cast<std::size_t>(fault));
}

std::string_view to_string(Edit edit) {
  constexpr std::array names{"change", "add", "drop", "anagram"};
  return names.at(static_cast<std::size_t>(edit));
}

Referee::Referee(const Graph& graph, Constraints constraints, Control control)
    : graph_(graph), constraints_(std::move(constraints)), solver_(graph, std::move(control)) {
  for (std::string& word : constraints_.avoid) word = normalize(word, graph.lexicon().spelling());
  std::sort(constraints_.avoid.begin(), constraints_.avoid.end());
}

Verdict Referee::check(std::span<const std::string> words) {
  if (words.empty()) fail(Error::Kind::usage, {"nothing_to_check"});
  Verdict verdict;
  for (const std::string& word : words) {
    verdict.ladder.push_back(normalize(word, graph_.lexicon().spelling()));
  }
  verdict.par = solver_.distance(words.front(), words.back(), constraints_);
  for (std::size_t at = 0; at < words.size() && verdict.valid(); ++at) {
    verdict.fault = fault_at(verdict.ladder, at, graph_, constraints_);
    if (verdict.fault) verdict.position = at;
  }
  return verdict;
}

Hint Referee::hint(std::string_view word, std::string_view to) {
  const Answer answer = solver_.solve(word, to, constraints_);
  Hint hint{.from = answer.from, .to = answer.to, .steps = answer.steps(), .gap = answer.gap};
  if (answer.ladder.size() < 2) return hint;

  hint.best = step_between(answer.from, answer.ladder[1]);
  hint.next = solver_.layers(word, to, constraints_)[1];
  const Lexicon& lexicon = graph_.lexicon();
  std::ranges::sort(hint.next, {}, [&](const std::string& next) {
    const auto index = lexicon.find(next);
    return std::pair(index ? lexicon.rank(*index) : lexicon.size(), std::string_view(next));
  });
  return hint;
}

}  // namespace ladder
