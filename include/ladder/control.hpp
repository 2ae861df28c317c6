#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace ladder {

struct Progress {
  std::string_view task;  ///< For people, such as "indexing". The wording may change.
  std::uint64_t done = 0;
  std::uint64_t total = 0;  ///< 0 when it is not known.
};

/// How long work is run. Nothing here changes a result.
struct Control {
  unsigned threads = 0;  ///< 0 means every core that the process may use.

  /// Called often during long work, always on the calling thread. Throw from it to stop the work:
  /// the exception reaches the caller, and every object stays usable.
  std::function<void(const Progress&)> on_progress{};
};

}  // namespace ladder
