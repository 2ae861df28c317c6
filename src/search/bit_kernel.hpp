// The inner loops of a BitSlicedBfs, compiled for several kinds of vector instruction.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace ladder::search {

/// Its sets have a bit for each word. Their sizes are multiples of `tile_words`, and they start on
/// cache lines.
struct BitKernel {
  static constexpr std::size_t tile_words = 1024;

  struct Level {
    /// For each word of the frontier and each position, the words with the same letter there.
    std::span<const std::uint64_t* const> sets;
    std::size_t length;  ///< Of a word.
    std::size_t words;
    const std::uint64_t* goal;
    std::uint64_t* unseen;
    std::uint64_t* found;
    std::uint16_t* out;  ///< With two places to spare.
  };

  std::string_view name;
  /// A word's neighbours cost a pass over the list, so past this many words hashing can be quicker.
  std::size_t most_words;

  /// Copies byte n of each key, counting from the lowest, to row n, for the first `length` bytes.
  /// The rows start `room` bytes apart.
  void (*slice)(std::span<const std::uint64_t> keys, std::size_t length, std::uint8_t* rows,
                std::size_t room);

  /// Sets `set` to the words whose byte in `row` is `letter`.
  void (*match)(const std::uint8_t* row, std::uint8_t letter, std::size_t words,
                std::uint64_t* set);

  /// Moves the frontier's neighbours from `unseen` to `found`, writes their numbers to `out`, and
  /// returns the end of those. Returns null if one of its neighbours is in `goal`.
  std::uint16_t* (*expand)(const Level& level);
};

/// The kernels that this processor can run, fastest first. There may be none.
std::span<const BitKernel> usable_bit_kernels();

}  // namespace ladder::search
