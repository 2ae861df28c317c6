// Words of one length as rows of letters, whatever their script.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/hash.hpp"
#include "base/progress_ticker.hpp"
#include "lexicon/word_table.hpp"
#include "text/alphabet.hpp"

namespace ladder::graph {

/// Words in ASCII, read in place: each byte is a letter.
class AsciiRows {
 public:
  AsciiRows(const lexicon::WordTable& table, std::span<const WordId> ids)
      : table_(&table), ids_(ids), codes_(table.columns().bytes_used, 0x80) {}

  /// Whether every one of `ids` is in ASCII.
  static bool suit(const lexicon::WordTable& table, std::span<const WordId> ids) {
    const auto& used = table.columns().bytes_used;
    return std::find(used.begin() + 0x80, used.end(), true) == used.end() ||
           std::all_of(ids.begin(), ids.end(),
                       [&](WordId id) { return table[id].size() == table.letters(id); });
  }

  [[nodiscard]] std::size_t size() const { return ids_.size(); }
  std::string_view operator[](std::size_t row) const { return (*table_)[ids_[row]]; }
  [[nodiscard]] unsigned letter_bits() const { return codes_.bits(); }
  /// Needs `length × letter_bits() <= 64`. The last letter is lowest.
  [[nodiscard]] std::uint64_t pack(std::size_t row) const { return codes_.pack((*this)[row]); }

 private:
  const lexicon::WordTable* table_;
  std::span<const WordId> ids_;
  text::ByteCodes codes_;
};

/// Words in any script, with each letter replaced by its number in `alphabet`.
class CodedRows {
 public:
  CodedRows(const lexicon::WordTable& table, std::span<const WordId> ids, text::Alphabet& alphabet,
            const Control& control)
      : length_(table.letters(ids[0])) {
    letters_.reserve(ids.size() * length_);
    ProgressTicker ticker(control, "indexing", ids.size() * length_);
    for (const WordId id : ids) {
      alphabet.encode(table[id], letters_);
      ticker.tick(length_);
    }
    bits_ = static_cast<unsigned>(std::bit_width(alphabet.size()));
  }

  [[nodiscard]] std::size_t size() const { return letters_.size() / length_; }
  std::u32string_view operator[](std::size_t row) const {
    return {&letters_[row * length_], length_};
  }
  [[nodiscard]] unsigned letter_bits() const { return bits_; }
  [[nodiscard]] std::uint64_t pack(std::size_t row) const {
    std::uint64_t packed = 0;
    for (const char32_t letter : (*this)[row]) packed = packed << bits_ | letter;
    return packed;
  }

 private:
  std::size_t length_;
  std::u32string letters_;
  unsigned bits_;
};

/// Which node each row stands for: its own number, or its word's.
class RowNodes {
 public:
  RowNodes() = default;
  explicit RowNodes(std::span<const WordId> ids) : ids_(ids) {}

  Node operator[](std::size_t row) const {
    return static_cast<Node>(ids_.empty() ? row : std::size_t{ids_[row]});
  }

 private:
  std::span<const WordId> ids_;
};

}  // namespace ladder::graph
