#pragma once

#include <set>
#include <string>
#include <vector>

#include <ladder/puzzle.hpp>

namespace ladder {

using Ends = std::set<std::string>;

inline std::vector<Ends> ends_of(const Pack& pack) {
  std::vector<Ends> ends;
  ends.reserve(pack.puzzles.size());
  for (const Puzzle& puzzle : pack.puzzles) ends.push_back({puzzle.from, puzzle.to});
  return ends;
}

inline std::multiset<Ends> in_any_order(const Pack& pack) {
  const std::vector<Ends> ends = ends_of(pack);
  return {ends.begin(), ends.end()};
}

}  // namespace ladder
