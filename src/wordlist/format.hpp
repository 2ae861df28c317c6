#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ladder::wordlist {

enum class Format : std::uint8_t {
  lines,
  words,
  commas,
  counts,
  csv,
  tsv,
  definitions,
  json,
  json_keys,
  javascript,
  knuth,
  fasta,
  hunspell,
};

/// In the order of Format.
inline constexpr auto format_names = std::to_array<std::string_view>(
    {"lines", "words", "commas", "counts", "csv", "tsv", "definitions", "json", "json-keys",
     "javascript", "knuth", "fasta", "hunspell"});

}  // namespace ladder::wordlist
