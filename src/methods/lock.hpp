// The combination lock is a word ladder in disguise. Codes are the words,
// turning one wheel one notch is the step, and the list is every code but
// the dead ends. The search itself does not change at all.
//
// For W wheels: O(10^W W²) time, O(10^W W) space.
#pragma once

#include "methods/breadth_first.hpp"

namespace ladder::methods {

/// A code holds one number from 0 to 9 for each wheel.
Words open_lock(const Word& start, const Word& target, const WordSet& dead_ends, auto& watch) {
  if (dead_ends.contains(start)) {
    watch.refuse();
    return {};
  }

  const auto neighbors = [&](const Word& code) {
    Words found;
    for (std::size_t wheel = 0; wheel < code.size(); ++wheel) {
      for (const char32_t notches : {1, 9}) {  // Nine up is one down.
        Word turned = code;
        turned[wheel] = (code[wheel] + notches) % 10;
        const bool is_open = !dead_ends.contains(turned);
        if (is_open) found.push_back(turned);
        watch.tried(turned, is_open);
      }
    }
    watch.look(found);
    return found;
  };

  return breadth_first(start, target, neighbors, watch);
}

}  // namespace ladder::methods
