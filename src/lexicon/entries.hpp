#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/buffer.hpp"

namespace ladder::lexicon {

/// Normalised words in the order of their input, repeats included: what a lexicon is made from.
class Entries {
 public:
  /// Where a word lies in the text.
  struct Place {
    std::uint32_t offset;
    std::uint32_t size;
  };

  Entries() = default;

  /// Takes over words that already lie in `text`, such as a file's own bytes, without copying.
  /// They must be within the limits of base/limits.hpp.
  Entries(Buffer<char> text, Buffer<Place> places);

  /// Throws Error past a limit.
  void add(std::string_view word);
  /// `count` is finite; the higher, the more familiar. Words added without one are the rarest.
  void add(std::string_view word, double count);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] const char* text() const { return text_.data(); }
  [[nodiscard]] Place place(std::size_t index) const { return places_[index]; }
  std::string_view operator[](std::size_t index) const {
    return {text_.data() + places_[index].offset, places_[index].size};
  }

  [[nodiscard]] bool has_counts() const { return !counts_.empty(); }
  /// Minus infinity for a word without one.
  [[nodiscard]] double count(std::size_t index) const;

 private:
  Buffer<char> text_;
  Buffer<Place> places_;
  std::size_t text_used_ = 0;
  std::size_t size_ = 0;
  std::vector<double> counts_;
};

}  // namespace ladder::lexicon
