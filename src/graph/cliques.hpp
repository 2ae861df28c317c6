// Finds every edge of a word graph without comparing all pairs.
//
// Edges come in cliques: the words that fit one wildcard pattern such as "h*t", the anagrams of one
// word, or a word and one that it becomes by dropping a letter. Every edge lies in exactly one
// clique, and all cliques together have O(words × length) members, however many edges they hold.
#pragma once

#include <cassert>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include <ladder/control.hpp>
#include <ladder/moves.hpp>

#include "base/ids.hpp"
#include "lexicon/word_table.hpp"

namespace ladder::graph {

/// Some cliques of two or more nodes each. Their first members are words of one length, and no
/// member is longer.
class Cliques {
 public:
  void add_member(Node node) { members_.push_back(node); }
  /// Makes a clique of the members added since the last one.
  void close() {
    assert(members_.size() >= (ends_.empty() ? 0 : ends_.back()) + 2);
    ends_.push_back(static_cast<std::uint32_t>(members_.size()));
  }

  [[nodiscard]] std::span<const Node> members() const { return members_; }

  template <class Visit>
  void for_each(Visit visit) const {
    const Node* begin = members_.data();
    for (const std::uint32_t end : ends_) {
      visit(std::span(begin, members_.data() + end));
      begin = members_.data() + end;
    }
  }

 private:
  std::vector<Node> members_;
  std::vector<std::uint32_t> ends_;
};

/// Called from several threads at once.
using CliqueSink = std::function<void(Cliques)>;

/// The cliques among `ids`, which are words of one length. Node n stands for `ids[n]`.
void find_cliques(const lexicon::WordTable& table, std::span<const WordId> ids, Moves moves,
                  const Control& control, const CliqueSink& sink);

/// The cliques of the whole table. Node n stands for word n.
void find_cliques(const lexicon::WordTable& table, Moves moves, const Control& control,
                  const CliqueSink& sink);

}  // namespace ladder::graph
