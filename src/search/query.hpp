#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/answer.hpp>

#include "graph/subgraph.hpp"
#include "search/space.hpp"

namespace ladder::search {

/// Two words, translated for a search. An end that is not listed is a guest: its listed neighbours
/// stand in for it, and it is put back when a path is spelled out.
struct Query {
  [[nodiscard]] Ends ends() const { return {sources, targets, avoided}; }
  [[nodiscard]] std::size_t guests() const {
    return (from_is_guest ? 1 : 0) + (to_is_guest ? 1 : 0);
  }

  /// The words of a path through the part, with the guests at its ends.
  [[nodiscard]] Ladder spell(std::span<const Node> path) const {
    Ladder ladder;
    ladder.reserve(path.size() + guests());
    if (from_is_guest) ladder.push_back(from);
    for (const Node node : path) ladder.emplace_back(part->word(node));
    if (to_is_guest) ladder.push_back(to);
    return ladder;
  }

  std::string from;
  std::string to;
  /// Set if it is plain without a search that there is no ladder.
  std::optional<Reason> refusal;
  /// Null if no search is needed: after a refusal, or when the ladder is the guests alone.
  const graph::Subgraph* part = nullptr;
  bool from_is_guest = false;
  bool to_is_guest = false;
  std::vector<Node> sources;
  std::vector<Node> targets;
  std::vector<Node> avoided;
};

}  // namespace ladder::search
