#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <type_traits>

namespace ladder {

/// 2^64 divided by the golden ratio: multiplying by it spreads a key over the high bits.
inline constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;

/// A bijection in which every input bit affects every output bit (SplitMix64's finaliser).
constexpr std::uint64_t mix(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
  return x ^ (x >> 31);
}

/// The slot for `key` in a table of 2^bits.
constexpr std::size_t slot_of(std::uint64_t key, unsigned bits) {
  assert(bits >= 1 && bits < 8 * sizeof(std::size_t));
  return static_cast<std::size_t>((key * golden) >> (64 - bits));
}

/// A hash of one letter in one place. A word's hash is the exclusive or of its letters', so the
/// hash of the word less a letter takes one step to find.
template <class Letter>
std::uint64_t letter_hash(Letter letter, std::size_t position) {
  return mix(std::uint64_t{position + 1} << 32 | static_cast<std::make_unsigned_t<Letter>>(letter));
}

template <class T>
T load(const void* bytes) {
  T value;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

/// `a == b`, but with no call for a word of the usual size.
inline bool same_bytes(std::string_view a, std::string_view b) {
  if (a.size() != b.size() || a.size() < 4 || a.size() > 8) return a == b;
  const auto differ = [&](std::size_t at) {
    return load<std::uint32_t>(&a[at]) ^ load<std::uint32_t>(&b[at]);
  };
  return (differ(0) | differ(a.size() - 4)) == 0;
}

/// For tables in memory only: the value depends on the machine's byte order.
inline std::uint64_t hash_bytes(std::string_view text) {
  const char* bytes = text.data();
  const std::size_t size = text.size();
  std::uint64_t hash = size * golden;
  if (size >= 8) {
    for (std::size_t at = 0; at + 8 < size; at += 8) {
      hash = mix(hash ^ load<std::uint64_t>(bytes + at));
    }
    return mix(hash ^ load<std::uint64_t>(bytes + size - 8));
  }
  if (size >= 4) {
    const std::uint64_t tail = load<std::uint32_t>(bytes + size - 4);
    return mix(hash ^ load<std::uint32_t>(bytes) ^ (tail << 32));
  }
  for (const char byte : text) hash = (hash << 8) | static_cast<unsigned char>(byte);
  return mix(hash);
}

}  // namespace ladder
