#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace ladder::text {

/// Which of the 256 bytes occur.
using ByteSet = std::array<bool, 256>;

/// Numbers the bytes of a set from 0, in order, so that many fit in one integer: 32 of "acgt",
/// or 12 of "a" to "z".
class ByteCodes {
 public:
  /// Only bytes below `limit` get a code.
  explicit ByteCodes(const ByteSet& used, std::size_t limit = 256) {
    unsigned count = 0;
    for (std::size_t byte = 0; byte < limit; ++byte) {
      if (used[byte]) codes_[byte] = static_cast<std::uint8_t>(count++);
    }
    bits_ = static_cast<unsigned>(std::bit_width(std::max(count, 2U) - 1));
  }

  /// Bits in one code.
  [[nodiscard]] unsigned bits() const { return bits_; }

  /// The codes side by side, the last byte's lowest.
  [[nodiscard]] std::uint64_t pack(std::string_view bytes) const {
    assert(bytes.size() * bits_ <= 64);
    const unsigned bits = bits_;
    std::uint64_t packed = 0;
    std::size_t at = 0;
    // Four at a time shortens the chain of shifts that each wait for the last.
    for (; at + 4 <= bytes.size(); at += 4) {
      const std::uint64_t high = (code(bytes[at]) << bits) | code(bytes[at + 1]);
      const std::uint64_t low = (code(bytes[at + 2]) << bits) | code(bytes[at + 3]);
      packed = (packed << (4 * bits)) | (high << (2 * bits)) | low;
    }
    for (; at < bytes.size(); ++at) packed = (packed << bits) | code(bytes[at]);
    return packed;
  }

 private:
  [[nodiscard]] std::uint64_t code(char byte) const {
    return codes_[static_cast<unsigned char>(byte)];
  }

  std::array<std::uint8_t, 256> codes_{};
  unsigned bits_;
};

}  // namespace ladder::text
