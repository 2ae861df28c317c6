#pragma once

#include <string>

#include "search/layer_fold.hpp"

namespace ladder::search {

/// How many ladders run through `layers`, in decimal, without listing any.
/// Defined for graph::Adjacency and LockSpace, which keeps big integers out of this header.
template <Space S>
std::string count_ladders(const Layers& layers, LayerFold<S>& fold, const Control& control);

}  // namespace ladder::search
