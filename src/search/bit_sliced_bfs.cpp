#include "search/bit_sliced_bfs.hpp"

#include <cassert>
#include <utility>

namespace ladder::search {
namespace {

constexpr std::size_t cache_line = 64;
constexpr std::size_t letters_per_position = 256;
constexpr std::size_t working_sets = 3;

std::size_t whole_tiles(std::size_t words) {
  return (words + BitKernel::tile_words - 1) / BitKernel::tile_words * BitKernel::tile_words;
}

}  // namespace

// Half a tile of padding makes each set an odd number of cache lines, so that the same tile of
// different sets does not compete for the same place in the cache.
BitSlicedBfs::BitSlicedBfs(const BitKernel& kernel, std::size_t length, std::size_t most)
    : kernel_(&kernel), length_(length), room_(whole_tiles(most) + BitKernel::tile_words / 2) {
  assert(length >= shortest_word && length <= longest_word && room_ <= UINT16_MAX);
  const std::size_t quads = length <= 8 ? 2 : longest_word / 4;
  const std::size_t letters = length * letters_per_position;
  const std::size_t bytes =
      (4 * quads + length + 4) * room_ + 2 * letters + (working_sets + letters) * (room_ / 8);
  std::size_t space = bytes + cache_line;
  memory_ = std::make_unique_for_overwrite<std::byte[]>(space);
  void* start = memory_.get();
  quads_ = static_cast<std::uint32_t*>(std::align(cache_line, bytes, start, space));
  rows_ = reinterpret_cast<std::uint8_t*>(quads_ + quads * room_);
  frontiers_[0] = reinterpret_cast<std::uint16_t*>(rows_ + length * room_);
  frontiers_[1] = frontiers_[0] + room_;
  set_numbers_ = frontiers_[1] + room_;
  sets_ = reinterpret_cast<std::uint64_t*>(set_numbers_ + letters);
}

bool BitSlicedBfs::end_is_listed() const {
  const auto same_quad = [&](std::size_t quad, std::size_t word) {
    return quads_[quad * room_ + word] == quads_[quad * room_ + end_word];
  };
  // A block at a time, which the compiler turns into vector instructions.
  constexpr std::size_t block = 64;
  for (std::size_t first = first_listed; first < count_; first += block) {
    const std::size_t last = std::min(count_, first + block);
    unsigned hits = 0;
    for (std::size_t word = first; word < last; ++word) hits |= same_quad(0, word) ? 1U : 0U;
    for (std::size_t word = first; hits != 0 && word < last; ++word) {
      std::size_t quad = 0;
      while (4 * quad < length_ && same_quad(quad, word)) ++quad;
      if (4 * quad >= length_) return true;
    }
  }
  return false;
}

void BitSlicedBfs::slice_rows() {
  words_ = whole_tiles(count_);
  for (std::size_t position = 0; position < length_; ++position) {
    std::uint32_t* quads = quads_ + position / 4 * room_;
    if (position % 4 == 0) std::fill(quads + count_, quads + words_, 0);
    const std::size_t first = length_ < 4 ? 0 : std::min(position / 4 * 4, length_ - 4);
    kernel_->slice(quads, static_cast<unsigned>(8 * (position - first)), words_,
                   rows_ + position * room_);
  }
  std::fill_n(set_numbers_, length_ * letters_per_position, 0);
}

std::uint64_t* BitSlicedBfs::new_set() { return sets_ + sets_used_++ * (room_ / 64); }

inline const std::uint64_t* BitSlicedBfs::same_letter(std::size_t word, std::size_t position) {
  const std::uint8_t* row = rows_ + position * room_;
  std::uint16_t& number = set_numbers_[position * letters_per_position + row[word]];
  if (number == 0) [[unlikely]] {
    number = sets_used_;
    kernel_->match(row, row[word], words_, new_set());
  }
  return sets_ + number * (room_ / 64);
}

std::optional<int> BitSlicedBfs::length() {
  const auto most_levels = static_cast<int>(count_ / 64 + 48);
  slice_rows();
  std::uint64_t* unseen = new_set();
  std::fill_n(unseen, words_ / 64, 0);
  std::fill_n(unseen, count_ / 64, ~std::uint64_t{0});
  if (count_ % 64 != 0) unseen[count_ / 64] = (std::uint64_t{1} << count_ % 64) - 1;

  struct Frontier {
    std::uint64_t* set;
    std::span<std::uint16_t> words;
  };
  const auto start_at = [&](std::uint16_t word) {
    const Frontier frontier{new_set(), {frontiers_[word], 1}};
    frontier.words[0] = word;
    std::fill_n(frontier.set, words_ / 64, 0);
    frontier.set[0] = std::uint64_t{1} << word;
    unseen[0] &= ~frontier.set[0];
    return frontier;
  };
  Frontier near = start_at(begin_word);
  Frontier far = start_at(end_word);
  std::vector<const std::uint64_t*> sets;
  for (int length = 2; length < most_levels; ++length) {
    if (far.words.size() < near.words.size()) std::swap(near, far);
    if (near.words.empty()) return 0;
    sets.resize(near.words.size() * length_);
    const std::uint64_t** next = sets.data();
    for (const std::uint16_t word : near.words) {
      for (std::size_t position = 0; position < length_; ++position) {
        *next++ = same_letter(word, position);
      }
    }
    std::uint16_t* end =
        kernel_->expand({sets, length_, words_, far.set, unseen, near.set, near.words.data()});
    if (end == nullptr) return length;
    near.words = {near.words.data(), end};
  }
  return std::nullopt;
}

}  // namespace ladder::search
