#include "wordlist/pile.hpp"

#include <algorithm>
#include <utility>

#include "base/fail.hpp"
#include "wordlist/limits.hpp"

namespace ladder::wordlist {

void check_size(std::string_view name, std::size_t size) {
  if (size <= max_file_bytes) return;
  fail(Error::Kind::limit, "{} holds more than {} GiB; split it, or keep only its words", name,
       max_file_bytes >> 30);
}

std::span<char> Pile::room() {
  constexpr std::size_t smallest_block = std::size_t{64} << 10;
  constexpr std::size_t largest_block = std::size_t{16} << 20;
  if (free_ == 0) {
    free_ = std::clamp(size_, smallest_block, largest_block);
    blocks_.emplace_back(free_);
  }
  return {blocks_.back().end() - free_, free_};
}

void Pile::grow(std::size_t bytes) {
  size_ += bytes;
  free_ -= bytes;
  check_size(name_, size_);
}

void Pile::append(std::string_view bytes) {
  while (!bytes.empty()) {
    const std::span<char> space = room();
    const std::size_t copied = bytes.copy(space.data(), space.size());
    grow(copied);
    bytes.remove_prefix(copied);
  }
}

Buffer<char> Pile::join() {
  if (blocks_.empty()) return {};
  blocks_.back().truncate(blocks_.back().size() - free_);
  if (blocks_.size() == 1) return std::move(blocks_.back());
  Buffer<char> whole(size_);
  char* end = whole.data();
  for (Buffer<char>& block : blocks_) {
    end = std::copy(block.begin(), block.end(), end);
    block = {};
  }
  return whole;
}

}  // namespace ladder::wordlist
