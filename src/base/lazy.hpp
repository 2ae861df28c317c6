#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <mutex>
#include <thread>

#include <ladder/control.hpp>

namespace ladder {

/// A value that is built when it is first asked for, and then never changes. Safe to use from many
/// threads.
template <class T>
class Lazy {
 public:
  /// Null until it is built.
  [[nodiscard]] const T* if_built() const { return built_.load(std::memory_order_acquire); }

  /// The value, from `build()` if there is none yet. If that throws, the next caller builds it
  /// again. A caller that waits for another's build reports progress, and so can be stopped.
  template <class Build>
  const T& get(const Control& control, Build build) const {
    if (const T* value = if_built()) return *value;
    std::unique_lock lock(building_, std::defer_lock);
    while (!lock.try_lock()) {
      if (control.on_progress) control.on_progress({"indexing"});
      std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
    // Not make_unique, which would need T to be movable.
    if (!value_) value_.reset(new const T(build()));  // NOLINT(modernize-make-unique)
    built_.store(value_.get(), std::memory_order_release);
    return *value_;
  }

 private:
  mutable std::mutex building_;
  mutable std::unique_ptr<const T> value_;
  mutable std::atomic<const T*> built_ = nullptr;
};

}  // namespace ladder
