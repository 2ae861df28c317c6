// Usage: doublets FROM TO. Prints a shortest ladder through the built-in English list.

#include <iostream>

#include <ladder/solver.hpp>

int main(int argc, char** argv) try {
  if (argc != 3) {
    std::cerr << "usage: doublets FROM TO\n";
    return 2;
  }
  const ladder::Graph graph(ladder::Lexicon::english());
  ladder::Solver solver(graph);

  const ladder::Answer answer = solver.solve(argv[1], argv[2]);
  if (answer.gap) {
    std::cout << "no ladder: " << to_string(answer.gap->reason) << '\n';
    return 1;
  }
  for (const std::string& word : answer.ladder) std::cout << word << '\n';
  std::cout << "shortest ladders: " << solver.count(argv[1], argv[2]) << '\n';
} catch (const ladder::Error& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
