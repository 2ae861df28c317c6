#include "graph/graph_index.hpp"

namespace ladder::detail {

const graph::Subgraph& GraphIndex::subgraph(std::size_t letters, const Control& control) const {
  const auto length = moves_.add_drop ? std::nullopt : std::optional(letters);
  const Lazy<graph::Subgraph>* slot = nullptr;
  {
    const std::lock_guard lock(slots_mutex_);
    slot = &slots_[length.value_or(0)];
  }
  return slot->get(control, [&] {
    const std::string_view image = images_ != nullptr ? images_(letters) : "";
    return image.empty() ? graph::Subgraph(table_, length, moves_, control)
                         : graph::Subgraph(table_, moves_, image);
  });
}

std::vector<const graph::Subgraph*> GraphIndex::subgraphs(const Control& control) const {
  std::vector<const graph::Subgraph*> all;
  for (const std::size_t letters : table_.lengths()) {
    all.push_back(&subgraph(letters, control));
    if (moves_.add_drop) break;
  }
  return all;
}

}  // namespace ladder::detail
