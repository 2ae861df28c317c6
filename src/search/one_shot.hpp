// The length of one shortest ladder, straight from raw strings, building only what that needs.
//
// Each word is hashed under each of its wildcard patterns and pushed onto that hash's chain: a few
// stores a word, with no sorting, merging of repeats or listing of edges. A bidirectional search
// then walks only the chains that it meets. It unlinks the words that fit, so no pattern is walked
// twice.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "base/hash.hpp"

namespace ladder::search {

inline constexpr std::size_t longest_short_word = 8;

/// Words held whole in an integer. With the length a constant, loops over positions unroll.
template <std::size_t Length>
class ShortWords {
 public:
  ShortWords(std::size_t /*length*/, std::size_t most)
      : keys_(std::make_unique_for_overwrite<std::uint64_t[]>(most)) {}

  static constexpr std::size_t length() { return Length; }
  void set(std::size_t number, std::string_view word) { keys_[number] = pack(word); }

  [[nodiscard]] std::uint64_t pattern(std::size_t number, std::size_t position) const {
    return keys_[number] & ~(std::uint64_t{0xFF} << 8 * position);
  }
  [[nodiscard]] bool fit_one_pattern(std::size_t a, std::size_t b, std::size_t position) const {
    return pattern(a, position) == pattern(b, position);
  }
  [[nodiscard]] bool equal(std::size_t a, std::size_t b) const { return keys_[a] == keys_[b]; }

 private:
  /// The first byte is lowest.
  static std::uint64_t pack(std::string_view word) {
    static_assert(Length <= longest_short_word);
    if constexpr (Length >= 4 && std::endian::native == std::endian::little) {
      const std::uint64_t tail = load<std::uint32_t>(&word[Length - 4]);
      return load<std::uint32_t>(&word.front()) | tail << 8 * (Length - 4);
    }
    std::uint64_t key = 0;
    for (std::size_t at = Length; at-- > 0;) key = key << 8 | static_cast<unsigned char>(word[at]);
    return key;
  }

  std::unique_ptr<std::uint64_t[]> keys_;
};

/// Words of any length: a hash finds candidates, and their bytes decide.
class LongWords {
 public:
  LongWords(std::size_t length, std::size_t most) : length_(length), words_(most), hashes_(most) {}

  [[nodiscard]] std::size_t length() const { return length_; }
  void set(std::size_t number, std::string_view word) {
    words_[number] = word;
    for (std::size_t at = 0; at < length_; ++at) hashes_[number] ^= letter_hash(word[at], at);
  }

  [[nodiscard]] std::uint64_t pattern(std::size_t number, std::size_t position) const {
    return hashes_[number] ^ letter_hash(words_[number][position], position);
  }
  [[nodiscard]] bool fit_one_pattern(std::size_t a, std::size_t b, std::size_t position) const {
    return pattern(a, position) == pattern(b, position) &&
           words_[b].starts_with(words_[a].substr(0, position)) &&
           words_[b].ends_with(words_[a].substr(position + 1));
  }
  [[nodiscard]] bool equal(std::size_t a, std::size_t b) const { return words_[a] == words_[b]; }

 private:
  std::size_t length_;
  std::vector<std::string_view> words_;
  std::vector<std::uint64_t> hashes_;
};

/// `Number` counts the words; the narrower it is, the more of the chains stay in cache.
template <class Words, class Number>
class OneShot {
 public:
  /// `begin` and `end` differ, and have the same size. Words of other sizes are passed over.
  template <class List>
  OneShot(std::string_view begin, std::string_view end, const List& list)
      : words_(begin.size(), list.size() + first_listed) {
    words_.set(begin_word, begin);
    words_.set(end_word, end);
    std::size_t count = first_listed;
    for (const std::string_view word : list) {
      if (word.size() != words_.length()) continue;
      words_.set(count, word);
      end_is_listed_ |= words_.equal(count++, end_word);
    }
    count_ = count;
  }

  [[nodiscard]] bool end_is_listed() const { return end_is_listed_; }

  /// The number of words in a shortest ladder, or 0. Call it once. Each of `spare_bits` doubles
  /// the tables.
  int length(unsigned spare_bits) {
    link_chains(spare_bits);
    side_of_.assign(count_, Side::neither);
    side_of_[begin_word] = Side::begin;
    side_of_[end_word] = Side::end;
    std::vector<Number> frontier{begin_word};
    std::vector<Number> other{end_word};
    std::vector<Number> next;
    for (int length = 2; !frontier.empty(); ++length) {
      if (other.size() < frontier.size()) frontier.swap(other);
      for (const Number word : frontier) {
        for (std::size_t position = 0; position < words_.length(); ++position) {
          if (open_pattern(word, position, next)) return length;
        }
      }
      frontier.swap(next);
      next.clear();
    }
    return 0;
  }

  /// Number 0 ends a chain.
  static constexpr Number begin_word = 1, end_word = 2, first_listed = 3;

 private:
  enum class Side : std::uint8_t { neither, begin, end };

  Number& head(std::size_t word, std::size_t position) {
    return heads_[(position << slot_bits_) + slot_of(words_.pattern(word, position), slot_bits_)];
  }

  void link_chains(unsigned spare_bits) {
    slot_bits_ = static_cast<unsigned>(std::bit_width(count_)) + spare_bits;
    heads_.assign(words_.length() << slot_bits_, 0);
    links_ = std::make_unique_for_overwrite<Number[]>(words_.length() * count_);
    for (std::size_t word = begin_word; word < count_; ++word) {
      for (std::size_t position = 0; position < words_.length(); ++position) {
        links_[position * count_ + word] =
            std::exchange(head(word, position), static_cast<Number>(word));
      }
    }
  }

  /// Claims for `word`'s side all that fit its pattern. True if the other side has one already.
  bool open_pattern(Number word, std::size_t position, std::vector<Number>& claimed) {
    const Side side = side_of_[word];
    Number* links = &links_[position * count_];
    for (Number* link = &head(word, position); *link != 0;) {
      const Number other = *link;
      if (!words_.fit_one_pattern(word, other, position)) {
        link = &links[other];
        continue;
      }
      *link = links[other];
      if (side_of_[other] == side) continue;
      if (side_of_[other] != Side::neither) return true;
      side_of_[other] = side;
      claimed.push_back(other);
    }
    return false;
  }

  Words words_;
  std::size_t count_ = 0;
  bool end_is_listed_ = false;
  unsigned slot_bits_ = 0;
  std::vector<Number> heads_;        ///< For each position, a table of chains.
  std::unique_ptr<Number[]> links_;  ///< For each position, each word's successor in its chain.
  std::vector<Side> side_of_;
};

}  // namespace ladder::search
