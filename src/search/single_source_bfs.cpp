#include "search/single_source_bfs.hpp"

namespace ladder::search {

std::span<const Node> SingleSourceBfs::run(std::span<const Node> sources) {
  std::uint32_t* words_to = words_to_.data();
  for (const Node node : std::span(queue_.data(), reached_)) words_to[node] = 0;

  std::uint32_t words = 1;
  reached_ = 0;
  for (const Node source : sources) words_to[queue_[reached_++] = source] = words;
  for (std::size_t done = 0; done < reached_;) {
    const std::span<const Node> frontier(&queue_[done], &queue_[reached_]);
    done = reached_;
    expander_.any_batch(frontier, [&, further = ++words](std::span<Node> batch) {
      const std::size_t unseen =
          filter_nodes(batch, batch.data(), [&](Node next) { return words_to[next] == 0; });
      reached_ += filter_nodes(batch.first(unseen), &queue_[reached_], [&](Node next) {
        return std::exchange(words_to[next], further) == 0;
      });
      return false;
    });
  }
  return {queue_.data(), reached_};
}

}  // namespace ladder::search
