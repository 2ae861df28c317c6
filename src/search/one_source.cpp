#include "search/one_source.hpp"

namespace ladder::search {

std::span<const Node> OneSource::run(Node source) {
  std::uint32_t* words_to = words_to_.data();
  for (const Node node : std::span(queue_.data(), reached_)) words_to[node] = 0;
  hub_marks_.forget();

  Node* tail = queue_.data();
  *tail++ = source;
  words_to[source] = 1;
  for (const Node* head = queue_.data(); head != tail; ++head) {
    const std::uint32_t further = words_to[*head] + 1;
    // Whether a neighbour is new cannot be predicted, so nothing here branches on it.
    for_each_new_neighbor(*space_, *head, hub_marks_, [&](Node next) {
      const std::uint32_t known = words_to[next];
      const auto is_new = static_cast<std::uint32_t>(known == 0);
      words_to[next] = known + is_new * further;
      *tail = next;
      tail += is_new;
    });
  }
  reached_ = tail - queue_.data();
  return {queue_.data(), reached_};
}

}  // namespace ladder::search
