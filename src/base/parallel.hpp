#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string_view>

#include <ladder/control.hpp>

namespace ladder {

/// The default number of threads: the cores that this process may run on, capped by its CPU quota.
unsigned usable_cores();

/// How many threads `parallel_for` uses for this many jobs; at least 1.
unsigned worker_count(const Control& control, std::size_t jobs);

/// Calls `run(job, worker)` for each job below `jobs`, in no fixed order. Calls with the same
/// `worker` (below `worker_count`) never overlap. Worker 0 is the calling thread, which reports
/// progress between jobs. The first exception stops the remaining jobs and is rethrown.
void parallel_for(const Control& control, std::string_view task, std::size_t jobs,
                  const std::function<void(std::size_t job, unsigned worker)>& run);

/// The numbers below `total`, cut into slices large enough to be jobs of their own.
class Slices {
 public:
  explicit Slices(std::size_t total, std::size_t each = std::size_t{1} << 16)
      : total_(total), each_(each) {}

  [[nodiscard]] std::size_t count() const { return (total_ + each_ - 1) / each_; }
  [[nodiscard]] std::size_t begin(std::size_t slice) const { return slice * each_; }
  [[nodiscard]] std::size_t end(std::size_t slice) const {
    return std::min(total_, (slice + 1) * each_);
  }

  /// Calls `run(slice, begin, end)` for each slice, in parallel.
  template <class Run>
  void for_each(const Control& control, std::string_view task, Run run) const {
    parallel_for(control, task, count(),
                 [&](std::size_t slice, unsigned) { run(slice, begin(slice), end(slice)); });
  }

 private:
  std::size_t total_;
  std::size_t each_;
};

}  // namespace ladder
