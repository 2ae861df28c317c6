// The source of a method, with the part that each phase plays in it.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ladder::lesson {

struct Listing {
  /// Lines, counted from 1, both ends included.
  struct Span {
    std::size_t first = 0;
    std::size_t last = 0;
  };

  std::string path{};
  std::string_view text{};
  /// For each `watch.PHASE(…)` in the text, the paragraph that holds it.
  std::map<std::string, Span> phases{};
};

Listing list_source(std::string path, std::string_view text);

/// The files that run for a trace's `method`, its own first.
std::vector<Listing> listings_of(std::string_view method);

}  // namespace ladder::lesson
