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

/// Two words, translated to nodes. An unlisted end is external to the subgraph: the search starts
/// from its listed neighbours, and `spell` adds it to the path. Equal ends are one external word.
struct Query {
  [[nodiscard]] Ends ends() const { return {sources, targets, avoided}; }
  [[nodiscard]] std::size_t external_ends() const {
    return (from_is_external ? 1 : 0) + (to_is_external ? 1 : 0);
  }

  /// A ladder's own ends are given, so how rare they are does not count.
  [[nodiscard]] bool is_inner(Node node) const {
    return (from_is_external || node != sources[0]) && (to_is_external || node != targets[0]);
  }

  /// The words of a path through the subgraph, and its external ends.
  [[nodiscard]] Ladder spell(std::span<const Node> path) const {
    Ladder ladder;
    ladder.reserve(path.size() + external_ends());
    if (from_is_external) ladder.push_back(from);
    for (const Node node : path) ladder.emplace_back(subgraph->word(node));
    if (to_is_external) ladder.push_back(to);
    return ladder;
  }

  std::string from;
  std::string to;
  /// Set if it is plain without a search that there is no ladder.
  std::optional<Reason> refusal;
  /// Null if no search is needed: after a refusal, or when the ladder is the external ends alone.
  const graph::Subgraph* subgraph = nullptr;
  bool from_is_external = false;
  bool to_is_external = false;
  std::vector<Node> sources;
  std::vector<Node> targets;
  std::vector<Node> avoided;
};

}  // namespace ladder::search
