#pragma once

#include <cassert>
#include <cstddef>
#include <span>
#include <type_traits>
#include <utility>

#include "base/platform.hpp"

namespace ladder {

/// A fixed-size array of plain values that starts as zeros. Unlike a vector, a large one costs
/// nothing until a page is touched, so the threads that fill it share the cost of making it.
template <class T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  Buffer() = default;
  explicit Buffer(std::size_t size)
      : data_(static_cast<T*>(allocate_zeroed(size, sizeof(T), alignof(T)))),
        size_(size),
        capacity_(size) {}
  Buffer(Buffer&& other) noexcept { swap(other); }
  Buffer& operator=(Buffer&& other) noexcept {
    Buffer(std::move(other)).swap(*this);
    return *this;
  }
  ~Buffer() {
    if (capacity_ > 0) release_zeroed(data_, capacity_ * sizeof(T));
  }

  /// Stands for constant data that outlives it, and must not be written to.
  static Buffer borrow(std::span<const T> values) {
    Buffer buffer;
    buffer.data_ = const_cast<T*>(values.data());
    buffer.size_ = values.size();
    return buffer;
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  T* data() { return data_; }
  [[nodiscard]] const T* data() const { return data_; }
  T* begin() { return data_; }
  T* end() { return data_ + size_; }
  [[nodiscard]] const T* begin() const { return data_; }
  [[nodiscard]] const T* end() const { return data_ + size_; }
  T& operator[](std::size_t index) { return data_[index]; }
  const T& operator[](std::size_t index) const { return data_[index]; }

  /// Forgets all but the first `size` values.
  void truncate(std::size_t size) {
    assert(size <= size_);
    size_ = size;
  }

 private:
  void swap(Buffer& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }

  T* data_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;  ///< 0 if it owns nothing.
};

}  // namespace ladder
