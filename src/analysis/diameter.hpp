#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "graph/graph_index.hpp"

namespace ladder::analysis {

/// Two words, in order, that are as many steps apart as any. Nothing if there are no words.
std::optional<std::pair<std::string_view, std::string_view>> farthest_pair(
    const detail::GraphIndex& index, const Control& control);

}  // namespace ladder::analysis
