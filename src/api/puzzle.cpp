#include <array>

#include <ladder/puzzle.hpp>
#include <ladder/solver.hpp>

#include "api/access.hpp"
#include "base/fail.hpp"
#include "puzzle/fingerprint.hpp"
#include "puzzle/request.hpp"
#include "puzzle/setter.hpp"
#include "text/unicode.hpp"

namespace ladder {
namespace {

constexpr std::size_t usual_steps = 5;

std::string fingerprint_of(const lexicon::WordTable& table) {
  puzzle::Fingerprint fingerprint;
  fingerprint.add(table.has_familiarity() ? 1 : 0);
  for (const WordId id : table.ids()) {
    const std::uint64_t level = table.is_graded() ? table.columns().levels[id] : 0;
    fingerprint.add(table[id]);
    fingerprint.add(level << 32 | table.rank(id));
  }
  return fingerprint.hex();
}

}  // namespace

std::string_view to_string(Grade grade) {
  constexpr std::array names{"easy", "medium", "hard"};
  return names.at(static_cast<std::size_t>(grade));
}

Grade parse_grade(std::string_view name) {
  for (const Grade grade : {Grade::easy, Grade::medium, Grade::hard}) {
    if (to_string(grade) == name) return grade;
  }
  fail(Error::Kind::usage,
       Message("unknown_difficulty", "{name} is not a difficulty; choose easy, medium or hard",
               text::quote(name))
           .about("difficulty"));
}

Pack make_puzzles(const Graph& graph, const PuzzleRequest& request, const Control& control) {
  const detail::GraphIndex& index = detail::Access::index(graph);
  Pack pack{.request = puzzle::resolve(request, index),
            .moves = graph.moves(),
            .list = fingerprint_of(index.table())};
  PuzzleRequest& resolved = pack.request;
  if (!resolved.steps && resolved.from && resolved.to) {
    resolved.steps = Solver(graph, control).distance(*resolved.from, *resolved.to);
  }
  if (resolved.steps) {
    pack.puzzles = puzzle::set_puzzles(index, resolved, control);
    return pack;
  }
  for (std::size_t steps = usual_steps; steps > 0 && pack.puzzles.empty(); --steps) {
    resolved.steps = steps;
    pack.puzzles = puzzle::set_puzzles(index, resolved, control);
  }
  if (pack.puzzles.empty()) resolved.steps.reset();
  return pack;
}

}  // namespace ladder
