#pragma once

#include <fmt/core.h>

#include <utility>

#include <ladder/error.hpp>

namespace ladder {

/// Throws an Error. Word the message as "cause; remedy", on one line.
template <class... Args>
[[noreturn]] void fail(Error::Kind kind, fmt::format_string<Args...> message, Args&&... args) {
  throw Error(kind, fmt::format(message, std::forward<Args>(args)...));
}

}  // namespace ladder
