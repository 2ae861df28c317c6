// Front coding: each of a sorted list's words is stored as how many letters it shares with the one
// before, and then the rest. WebAssembly carries the built-in list so, as it is a far smaller
// download than finished columns.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "lexicon/word_table.hpp"

namespace ladder::english {

/// The words have only a to z, so a capital can give the shared count: 'A' is 0.
inline std::string front_code(const lexicon::WordTable& table) {
  std::string coded;
  std::string_view previous;
  for (const WordId id : table.ids()) {
    const std::string_view word = table[id];
    const auto shared =
        std::ranges::mismatch(word, previous.substr(0, 'Z' - 'A')).in1 - word.begin();
    coded += static_cast<char>('A' + shared);
    coded += word.substr(shared);
    previous = word;
  }
  return coded;
}

/// The first three of a WordTable's columns, from what `front_code` gave.
struct DecodedWords {
  explicit DecodedWords(std::string_view coded) {
    for (const char next : coded) {
      if (next > 'Z') {
        bytes += next;
        ++letters.back();
        continue;
      }
      const std::size_t previous = starts.empty() ? 0 : starts.back();
      starts.push_back(static_cast<std::uint32_t>(bytes.size()));
      letters.push_back(static_cast<std::uint16_t>(next - 'A'));
      bytes.append(bytes, previous, letters.back());
    }
    starts.push_back(static_cast<std::uint32_t>(bytes.size()));
  }

  std::string bytes;
  std::vector<std::uint32_t> starts;
  std::vector<std::uint16_t> letters;
};

/// A column with few different values, from the place of each word's value among them.
template <class Codes, class Values>
auto look_up(Codes codes, Values values) {
  std::vector<typename Values::value_type> column;
  column.reserve(codes.size());
  for (const auto code : codes) column.push_back(values[code]);
  return column;
}

}  // namespace ladder::english
