// Each program times rivals on the same questions, checks that their answers agree, and prints
// "name value" lines for the driver.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>
#include <vector>

namespace bench {

inline std::vector<std::string> read_words(const char* path) {
  std::ifstream file(path);
  return {std::istream_iterator<std::string>(file), {}};
}

/// The median of at least `runs` runs, in seconds. Quick work is repeated for three seconds, so
/// that one noisy moment cannot cover all its runs.
template <class Work>
double seconds(int runs, Work work) {
  std::vector<double> times;
  const auto enough = std::chrono::steady_clock::now() + std::chrono::seconds(3);
  for (int run = 0; run < runs || std::chrono::steady_clock::now() < enough; ++run) {
    const auto start = std::chrono::steady_clock::now();
    work();
    times.push_back(
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

inline void require(bool holds, const std::string& what) {
  if (holds) return;
  std::cerr << "benchmark failed: " << what << '\n';
  std::exit(EXIT_FAILURE);
}

}  // namespace bench
