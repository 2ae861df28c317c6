#include "service/context.hpp"

#include "english/english.hpp"

namespace ladder::service {

std::string query_style(std::string_view name, std::string_view value) {
  return std::string(name).append(value.empty() ? "" : "=").append(value);
}

Solver& Context::solver(const WordSource& source) {
  const Graph& graph = source.graph();
  if (&graph != &source_.graph(source.moves())) return other_solver_.emplace(graph, door.control);
  return solvers_.try_emplace(&graph, graph, door.control).first->second;
}

Context::Everyday& Context::everyday(const WordSource& source) {
  const Graph* graph = &source.graph();
  if (graph != &source_.graph(source.moves())) return other_everyday_.emplace(source, door.control);
  return everyday_.try_emplace(graph, source, door.control).first->second;
}

const wordlist::Meanings& Context::meanings() {
  if (meanings_) return *meanings_;
  return door.packed_meanings ? meanings_.emplace(door.packed_meanings())
                              : meanings_.emplace(english::packed_meanings());
}

Table::Rules Context::rules_for(const Arguments& arguments) const {
  bool is_asked = false;
  Table(arguments, {}).flag(is_asked, "keep-punctuation", "");
  return {.keep_punctuation = is_asked || source_.keeps_punctuation(), .is_shared = door.is_shared};
}

}  // namespace ladder::service
