#pragma once

#include <cstdint>
#include <memory>
#include <utility>

#include "base/buffer.hpp"
#include "lexicon/word_table.hpp"

namespace ladder::lexicon {

/// A WordTable's columns while they are being filled.
struct TableStorage {
  TableStorage(std::size_t words, std::size_t total_bytes)
      : bytes(total_bytes), starts(words + 1), letters(words), input_order(words) {
    starts[words] = static_cast<std::uint32_t>(total_bytes);
  }

  WordTable finish(Spelling spelling, const text::ByteSet& bytes_used) && {
    const auto kept = std::make_shared<const TableStorage>(std::move(*this));
    WordTable::Columns columns{kept->bytes, kept->starts, kept->letters,
                               kept->ranks, kept->levels, kept->input_order};
    for (const auto rank : kept->ranks) columns.rarest_rank = std::max(columns.rarest_rank, rank);
    columns.bytes_used = bytes_used;
    return {columns, spelling, kept};
  }

  Buffer<char> bytes;
  Buffer<std::uint32_t> starts;
  Buffer<std::uint16_t> letters;
  Buffer<std::uint32_t> input_order;
  Buffer<std::uint32_t> ranks;
  Buffer<std::uint8_t> levels;
};

}  // namespace ladder::lexicon
