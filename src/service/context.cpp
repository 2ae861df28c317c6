#include "service/context.hpp"

namespace ladder::service {

std::string query_style(std::string_view name, std::string_view value) {
  return std::string(name).append(value.empty() ? "" : "=").append(value);
}

Solver& Context::solver(const WordSource& source) {
  const Graph& graph = source.graph();
  if (&graph != &source_.graph(source.moves())) return other_solver_.emplace(graph, door.control);
  return solvers_.try_emplace(&graph, graph, door.control).first->second;
}

Table::Rules Context::rules_for(const Arguments& arguments) const {
  bool is_asked = false;
  Table(arguments, {}).flag(is_asked, "keep-punctuation", "");
  return {.keep_punctuation = is_asked || source_.keeps_punctuation(), .is_shared = door.is_shared};
}

}  // namespace ladder::service
