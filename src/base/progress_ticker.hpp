#pragma once

#include <cstdint>
#include <string_view>

#include <ladder/control.hpp>

namespace ladder {

/// Lets a loop on the calling thread report progress, and so be stopped, at almost no cost.
class ProgressTicker {
 public:
  static constexpr std::uint64_t interval = 1 << 14;  ///< The work between reports.

  ProgressTicker(const Control& control, std::string_view task, std::uint64_t total = 0)
      : control_(&control), progress_{task, 0, total} {}

  /// Counts work done, in units of a few nanoseconds to a microsecond.
  void tick(std::uint64_t work = 1) {
    progress_.done += work;
    if (progress_.done < next_report_) return;
    next_report_ = progress_.done + interval;
    if (control_->on_progress) control_->on_progress(progress_);
  }

 private:
  const Control* control_;
  Progress progress_;
  std::uint64_t next_report_ = interval;
};

}  // namespace ladder
