// The length of one shortest ladder from raw strings, by whichever search suits the list.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "search/bit_sliced_bfs.hpp"
#include "search/one_shot.hpp"

namespace ladder::search {

enum class LastWord { listed, any };

template <class Words, class Number, class List>
int run_one_shot(std::string_view begin, std::string_view end, const List& list, LastWord rule,
                 unsigned spare_bits) {
  OneShot<Words, Number> search(begin, end, list);
  return rule == LastWord::any || search.end_is_listed() ? search.length(spare_bits) : 0;
}

/// Picks the narrowest types that hold words of `Length` bytes or more.
template <std::size_t Length = 1, class List>
int run_narrowest(std::string_view begin, std::string_view end, const List& list, LastWord rule,
                  unsigned spare_bits) {
  if constexpr (Length > longest_short_word) {
    return run_one_shot<LongWords, std::uint32_t>(begin, end, list, rule, spare_bits);
  } else {
    if (begin.size() > Length) return run_narrowest<Length + 1>(begin, end, list, rule, spare_bits);
    using Words = ShortWords<Length>;
    return list.size() < 65'000
               ? run_one_shot<Words, std::uint16_t>(begin, end, list, rule, spare_bits)
               : run_one_shot<Words, std::uint32_t>(begin, end, list, rule, spare_bits);
  }
}

/// The words in a shortest ladder, or 0. With no `kernel` it hashes, which any processor can.
template <class List>
int raw_length(std::string_view begin, std::string_view end, const List& list, LastWord rule,
               const BitKernel* kernel) {
  constexpr std::size_t fewest_to_slice = 256;
  if (begin == end) return 1;
  if (begin.size() != end.size()) return 0;
  if (kernel != nullptr && list.size() >= fewest_to_slice && list.size() <= kernel->most_words &&
      begin.size() >= BitSlicedBfs::shortest_word && begin.size() <= BitSlicedBfs::longest_word) {
    BitSlicedBfs search(*kernel, begin, end, list);
    if (rule == LastWord::listed && !search.end_is_listed()) return 0;
    if (const auto length = search.length()) return *length;
    // So long a search repays tables with fewer collisions.
    return run_narrowest(begin, end, list, LastWord::any, 2);
  }
  return run_narrowest(begin, end, list, rule, 0);
}

// Compiled once, in api/leetcode.cpp, so that tests and benchmarks run the code that ships.
extern template int raw_length(std::string_view, std::string_view, const std::vector<std::string>&,
                               LastWord, const BitKernel*);

}  // namespace ladder::search
