#pragma once

#include <atomic>
#include <cstddef>

namespace ladder::server {

/// One connection's part of the memory that requests and answers may hold while they are on their
/// way. It keeps clients that never finish sending, or never read, from filling the server.
class TransitShare {
 public:
  static constexpr std::size_t total_bytes = std::size_t{64} << 20;
  /// So little is never refused, so that slow clients cannot lock the others out.
  static constexpr std::size_t free_bytes = std::size_t{64} << 10;

  /// `used` counts the bytes of all the shares, and outlives them.
  explicit TransitShare(std::atomic<std::size_t>& used) : used_(&used) {}
  TransitShare(const TransitShare&) = delete;
  TransitShare& operator=(const TransitShare&) = delete;
  ~TransitShare() { release(); }

  /// Holds `bytes` in place of what it held. If there is no room, it holds nothing.
  [[nodiscard]] bool hold(std::size_t bytes) {
    release();
    if (bytes <= free_bytes) return true;
    // Bytes that do not fit are never counted, or they could crowd out a share that does.
    for (std::size_t used = *used_; bytes <= total_bytes - used;) {
      if (used_->compare_exchange_weak(used, used + bytes)) {
        held_ = bytes;
        return true;
      }
    }
    return false;
  }

  void release() {
    if (held_ != 0) *used_ -= held_;
    held_ = 0;
  }

 private:
  std::atomic<std::size_t>* used_;
  std::size_t held_ = 0;
};

}  // namespace ladder::server
