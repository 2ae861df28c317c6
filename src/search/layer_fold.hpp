// Dynamic programming over the layers of shortest ladders, from the last back to the first.
// Counting ladders and choosing the most familiar are the same fold with different sums.
#pragma once

#include <cassert>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "base/buffer.hpp"
#include "base/progress_ticker.hpp"
#include "search/space.hpp"

namespace ladder::search {

template <Space S>
class LayerFold {
 public:
  explicit LayerFold(const S& space) : space_(&space), places_(space.size()) {}

  /// For each node of `layer`: `none`, with `add(sum, value)` applied for the value of each of its
  /// neighbours in `next`. A hub's values are summed once, however many nodes share it.
  template <class Value, class Add>
  std::vector<Value> pull(std::span<const Node> layer, std::span<const Node> next,
                          const std::vector<Value>& values, const Value& none, Add add,
                          ProgressTicker& ticker) {
    assert(values.size() == next.size());
    std::unordered_map<Hub, Value> hub_sums;
    for (std::uint32_t place = 0; place < next.size(); ++place) {
      places_[next[place]] = place;
      for (const Hub hub : space_->hubs(next[place])) {
        add(hub_sums.try_emplace(hub, none).first->second, values[place]);
      }
    }
    std::vector<Value> sums(layer.size(), none);
    for (std::size_t at = 0; at < layer.size(); ++at) {
      for (const Node neighbor : space_->neighbors(layer[at])) {
        const std::uint32_t place = places_[neighbor];
        if (place < next.size() && next[place] == neighbor) add(sums[at], values[place]);
      }
      for (const Hub hub : space_->hubs(layer[at])) {
        if (const auto sum = hub_sums.find(hub); sum != hub_sums.end()) add(sums[at], sum->second);
      }
      ticker.tick();
    }
    return sums;
  }

 private:
  const S* space_;
  /// Where a node stands in its layer. Never cleared: an entry is trusted only if the layer agrees.
  Buffer<std::uint32_t> places_;
};

/// Leaves in `layers` only the nodes from which the rest of a ladder can keep its highest
/// `rank(node)` as low as any whole ladder can.
template <Space S, class Rank>
void keep_most_familiar(Layers& layers, LayerFold<S>& fold, Rank rank, const Control& control) {
  ProgressTicker ticker(control, "choosing");
  const auto keep_lower = [](std::uint32_t& low, std::uint32_t other) {
    low = std::min(low, other);
  };
  // The lowest that the highest rank from a node to the end can be.
  std::vector<std::vector<std::uint32_t>> worst(layers.size());
  for (std::size_t depth = layers.size(); depth-- > 0;) {
    worst[depth] = depth + 1 == layers.size()
                       ? std::vector<std::uint32_t>(layers[depth].size())
                       : fold.pull(layers[depth], layers[depth + 1], worst[depth + 1],
                                   std::uint32_t{UINT32_MAX}, keep_lower, ticker);
    for (std::size_t at = 0; at < layers[depth].size(); ++at) {
      worst[depth][at] = std::max(worst[depth][at], rank(layers[depth][at]));
    }
  }
  const std::uint32_t best = *std::min_element(worst[0].begin(), worst[0].end());
  for (std::size_t depth = 0; depth < layers.size(); ++depth) {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < layers[depth].size(); ++at) {
      if (worst[depth][at] <= best) layers[depth][kept++] = layers[depth][at];
    }
    assert(kept > 0);  // The best ladder has a node in every layer.
    layers[depth].resize(kept);
  }
}

}  // namespace ladder::search
