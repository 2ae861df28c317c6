#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "base/buffer.hpp"

namespace ladder::io {

/// Gathers bytes whose number is not known in advance, without ever holding them twice.
class ByteBuffer {
 public:
  explicit ByteBuffer(std::string_view name) : name_(name) {}

  /// Space to write into, never empty. Call `grow` with the number of bytes written.
  std::span<char> room();
  /// Throws Error past `max_file_bytes`.
  void grow(std::size_t bytes);
  void append(std::string_view bytes);

  [[nodiscard]] std::size_t size() const { return size_; }
  /// All the bytes in one piece. Call it once.
  Buffer<char> join();

 private:
  std::string_view name_;
  std::vector<Buffer<char>> blocks_;
  std::size_t size_ = 0;
  std::size_t free_ = 0;  ///< At the end of the last block.
};

}  // namespace ladder::io
