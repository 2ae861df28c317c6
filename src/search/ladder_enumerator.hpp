// Lists the ladders through some layers, in order, like an odometer: the last word that has another
// choice takes it, and the words after it start again from their first. Layers have no dead ends,
// so every choice gives a ladder.
#pragma once

#include <algorithm>
#include <cassert>
#include <vector>

#include "search/space.hpp"

namespace ladder::search {

template <Space S>
class LadderEnumerator {
 public:
  LadderEnumerator(const S& space, Layers layers)
      : space_(&space), layers_(std::move(layers)), choices_(layers_.size()) {
    choices_[0].assign(layers_[0].rbegin(), layers_[0].rend());
  }

  /// The next ladder, valid until the next call; empty when there are no more.
  std::span<const Node> next() {
    while (!path_.empty() && choices_[path_.size() - 1].empty()) path_.pop_back();
    if (!path_.empty()) path_.pop_back();
    if (choices_[path_.size()].empty()) return {};
    for (;;) {
      std::vector<Node>& choices = choices_[path_.size()];
      path_.push_back(choices.back());
      choices.pop_back();
      if (path_.size() == layers_.size()) return path_;
      find_choices(path_.back(), layers_[path_.size()], choices_[path_.size()]);
    }
  }

 private:
  void find_choices(Node from, std::span<const Node> layer, std::vector<Node>& choices) const {
    const auto add_shared = [&](const auto& few, std::span<const Node> sorted) {
      for (const Node node : few) {
        if (std::binary_search(sorted.begin(), sorted.end(), node)) choices.push_back(node);
      }
    };
    add_shared(space_->neighbors(from), layer);
    for (const Hub hub : space_->hubs(from)) {
      const std::span<const Node> members = space_->members(hub);
      members.size() < layer.size() ? add_shared(members, layer) : add_shared(layer, members);
    }
    assert(!choices.empty());  // Layers have no dead ends.
    std::sort(choices.rbegin(), choices.rend());
  }

  const S* space_;
  Layers layers_;
  std::vector<std::vector<Node>> choices_;  ///< Those not yet tried at each place, last first.
  std::vector<Node> path_;
};

}  // namespace ladder::search
