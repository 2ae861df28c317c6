#pragma once

#include <functional>
#include <string_view>

namespace ladder::format {

/// Receives a text piece by piece, so that a long one is never held whole.
using Sink = std::function<void(std::string_view)>;

}  // namespace ladder::format
