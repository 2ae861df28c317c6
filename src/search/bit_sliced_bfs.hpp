// The length of one shortest ladder among a few thousand raw strings, with no hashing.
//
// The words are turned on their side: a row of bytes for each position. When a letter is first
// needed at a position, one pass over that row makes the set of words that have it there, a bit for
// each. A word's neighbours are the words in all but one of its sets, which takes a few vector
// instructions for every 256 or 512 words. The search runs from both ends.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "base/hash.hpp"
#include "search/bit_kernel.hpp"

namespace ladder::search {

class BitSlicedBfs {
 public:
  static constexpr std::size_t shortest_word = 3;
  static constexpr std::size_t longest_word = 16;

  /// `begin` and `end` differ, and have the same size, within the bounds above. Words of other
  /// sizes are passed over. `list` has no more than the kernel's `most_words`.
  template <class List>
  BitSlicedBfs(const BitKernel& kernel, std::string_view begin, std::string_view end,
               const List& list)
      : BitSlicedBfs(kernel, begin.size(), list.size() + first_listed) {
    if (length_ == 3) {
      read(begin, end, list, [quads = quads_](std::size_t number, const char* word) {
        const std::uint32_t third = static_cast<unsigned char>(word[2]);
        quads[number] = load<std::uint16_t>(word) | third << 16;
      });
    } else if (length_ <= 8) {
      read(begin, end, list,
           [heads = quads_, tails = quads_ + room_, last = length_ - 4](std::size_t number,
                                                                        const char* word) {
             heads[number] = load<std::uint32_t>(word);
             tails[number] = load<std::uint32_t>(word + last);
           });
    } else {
      read(
          begin, end, list,
          [quads = quads_, room = room_, last = length_ - 4](std::size_t number, const char* word) {
            for (std::size_t quad = 0; quad < longest_word / 4; ++quad) {
              quads[quad * room + number] = load<std::uint32_t>(word + std::min(4 * quad, last));
            }
          });
    }
  }

  [[nodiscard]] bool end_is_listed() const;

  /// The number of words in a shortest ladder, or 0. Nothing if the search proves so long and thin
  /// that hashing suits it better. Call it once.
  std::optional<int> length();

 private:
  static constexpr std::uint16_t begin_word = 0, end_word = 1, first_listed = 2;

  BitSlicedBfs(const BitKernel& kernel, std::size_t length, std::size_t most);

  template <class List, class Store>
  void read(std::string_view begin, std::string_view end, const List& list, Store store) {
    store(begin_word, &begin.front());
    store(end_word, &end.front());
    std::size_t count = first_listed;
    for (const std::string_view word : list) {
      if (word.size() == begin.size()) store(count++, &word.front());
    }
    count_ = count;
  }

  void slice_rows();
  std::uint64_t* new_set();
  const std::uint64_t* same_letter(std::size_t word, std::size_t position);

  const BitKernel* kernel_;
  std::size_t length_;
  std::size_t room_;       ///< The length of each array below: the most words, padded.
  std::size_t count_ = 0;  ///< Of the words, the two ends included.
  std::size_t words_ = 0;  ///< That count in whole tiles.

  // One allocation holds all the arrays, and only what is used is ever touched.
  std::unique_ptr<std::byte[]> memory_;
  std::uint32_t* quads_;  ///< Four letters of each word, then the next four. The last may overlap.
  std::uint8_t* rows_;
  std::array<std::uint16_t*, 2> frontiers_;
  std::uint16_t* set_numbers_;  ///< For each position and letter; 0 until the set is made.
  std::uint64_t* sets_;
  std::uint16_t sets_used_ = 0;
};

}  // namespace ladder::search
