// Breadth-first search: finish every word k steps from the start before
// any word k + 1 steps away. A word is then first reached by a shortest
// way, so it never needs a second visit.
//
// It is the same search whatever the puzzle: only `neighbors` changes.
#pragma once

#include "methods/words.hpp"

namespace ladder::methods {

Words breadth_first(const Word& from, const Word& to, auto neighbors, auto& watch) {
  Queue queue{from};
  CameFrom visited{{from, from}};
  watch.start(queue, visited);

  while (!queue.empty() && !visited.contains(to)) {
    // What is queued now is one whole level.
    std::size_t left = queue.size();
    watch.level(left);

    for (; left > 0 && !visited.contains(to); --left) {
      const Word word = queue.front();
      queue.pop_front();
      watch.take(word);

      for (const Word& next : neighbors(word)) {
        if (visited.contains(next)) continue;
        visited[next] = word;  // Mark now, so it is queued once.
        queue.push_back(next);
      }
      watch.queue();
    }
  }

  if (!visited.contains(to)) {
    watch.none();
    return {};
  }

  Words path = path_to(to, visited);
  watch.found(path);
  return path;
}

}  // namespace ladder::methods
