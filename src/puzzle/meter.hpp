#pragma once

#include <algorithm>
#include <cstdint>

#include <ladder/control.hpp>

namespace ladder::puzzle {

/// Reports a search of many passes as one task, whose progress never falls.
class Meter {
 public:
  explicit Meter(const Control& control)
      : outer_(&control),
        inner_{.threads = control.threads, .on_progress = [this](const Progress&) { report(); }} {}
  Meter(const Meter&) = delete;
  Meter& operator=(const Meter&) = delete;

  /// For a part of the search. It can still be stopped, but its own progress is not shown.
  [[nodiscard]] const Control& control() const { return inner_; }

  /// Says that the search is `done` of `total` of the way to one of the things that would end it.
  void reach(std::uint64_t done, std::uint64_t total) {
    done_ = std::max(done_, std::min(done, total) * whole / total);
    report();
  }

 private:
  static constexpr std::uint64_t whole = 1000;

  void report() const {
    if (outer_->on_progress) outer_->on_progress({"finding puzzles", done_, whole});
  }

  const Control* outer_;
  Control inner_;
  std::uint64_t done_ = 0;
};

}  // namespace ladder::puzzle
