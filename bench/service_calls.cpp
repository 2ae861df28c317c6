// Usage: bench_service_calls PAIRS
// Asks the service to solve each pair, as the WebAssembly door does. Prints the seconds for one,
// once the list is indexed, and then each answer.
#include <chrono>
#include <cstdio>
#include <fstream>

#include "service/service.hpp"

int main(int argc, char** argv) {
  using namespace ladder::service;
  if (argc != 2) return 2;
  std::vector<Arguments> questions;
  std::ifstream file(argv[1]);
  for (std::string from, to; file >> from >> to;) questions.push_back({{"from", from}, {"to", to}});

  Context context({.control = {.threads = 1}});
  std::vector<std::string> answers;
  std::chrono::duration<double> taken{};
  for (int round = 0; round < 2; ++round) {
    answers.clear();
    const auto start = std::chrono::steady_clock::now();
    for (const Arguments& question : questions) answers.push_back(call(context, "solve", question));
    taken = std::chrono::steady_clock::now() - start;
  }
  std::printf("%.9f\n", taken.count() / static_cast<double>(questions.size()));
  for (const std::string& answer : answers) std::puts(answer.c_str());
}
