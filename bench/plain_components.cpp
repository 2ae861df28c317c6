// Usage: bench_plain_components WORDS
// Components as a good programmer would find them by hand, for distinct words of one length of up
// to 12 letters a-z: pack each word, hash it less each letter in turn, and unite those that
// collide.

#include <bit>
#include <cstdint>
#include <numeric>

#include "harness.hpp"

int main(int argc, char** argv) {
  bench::require(argc == 2, "give WORDS");
  std::ifstream file(argv[1]);
  std::vector<std::uint64_t> keys;
  std::size_t length = 0;
  for (std::string word; std::getline(file, word); length = word.size()) {
    std::uint64_t& key = keys.emplace_back();
    for (const char letter : word) key = key << 5 | (letter & 31U);
  }

  std::vector<std::uint32_t> parents(keys.size());
  std::iota(parents.begin(), parents.end(), 0);
  const auto root = [&](std::uint32_t word) {
    while (parents[word] != word) word = parents[word] = parents[parents[word]];
    return word;
  };
  const auto bits = static_cast<unsigned>(std::bit_width(keys.size())) + 2;
  std::vector<std::uint32_t> slots;  // A word's number plus 1.
  for (std::size_t position = 0; position < length; ++position) {
    const std::uint64_t others = ~(std::uint64_t{31} << 5 * position);
    const auto home = [&](std::size_t word) {
      return ((keys[word] & others) * 0x9e3779b97f4a7c15) >> (64 - bits);
    };
    slots.assign(std::size_t{1} << bits, 0);
    for (std::uint32_t word = 0; word < keys.size(); ++word) {
      if (word + 16 < keys.size()) __builtin_prefetch(&slots[home(word + 16)]);
      std::size_t slot = home(word);
      while (slots[slot] != 0 && ((keys[slots[slot] - 1] ^ keys[word]) & others) != 0) {
        slot = (slot + 1) & (slots.size() - 1);
      }
      if (slots[slot] == 0) {
        slots[slot] = word + 1;
      } else {
        const std::uint32_t a = root(word);
        const std::uint32_t b = root(slots[slot] - 1);
        parents[std::max(a, b)] = std::min(a, b);
      }
    }
  }

  std::vector<std::uint32_t> sizes(keys.size());
  for (std::uint32_t word = 0; word < keys.size(); ++word) ++sizes[root(word)];
  std::cout << std::ranges::count_if(sizes, [](std::uint32_t size) { return size > 0; }) << ' '
            << std::ranges::count(sizes, 1U) << ' ' << std::ranges::max(sizes) << '\n';
}
