#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

#include <ladder/control.hpp>

#include "wordlist/document.hpp"

namespace ladder::wordlist {

/// Parsed JSON, laid out flat: a fraction of the memory of a tree of objects, with each value's
/// place in the document kept for messages.
class JsonTree {
 public:
  enum class Kind : std::uint8_t { nothing, string, number, array, object };

  /// A value's number. Values are numbered in the order in which they start.
  using Value = std::uint32_t;

  /// An array of the document's values: JSON Lines has several.
  static constexpr Value document = 0;

  static constexpr std::size_t max_depth = 64;
  static constexpr std::size_t max_values = 200'000'000;

  /// Unless `strict`, it allows comments and any number of values. Throws Error past a limit, and
  /// for broken JSON, with `remedy`.
  JsonTree(const Document& source, bool strict, const Message& remedy, const Control& control);

  /// `true`, `false` and `null` are all `nothing`.
  [[nodiscard]] Kind kind(Value value) const { return nodes_[value].kind; }
  [[nodiscard]] bool is_container(Value value) const { return kind(value) >= Kind::array; }
  /// Of a string or a number; empty for other values.
  [[nodiscard]] std::string_view text(Value value) const;
  /// Of an object's member; empty for other values.
  [[nodiscard]] std::string_view key(Value value) const;
  /// Of an object's first member; empty for other values.
  [[nodiscard]] std::string_view first_key(Value value) const {
    return nodes_[value].after > value + 1 ? key(value + 1) : std::string_view{};
  }
  [[nodiscard]] const char* place(Value value) const { return start_ + nodes_[value].place; }

  template <class Visit>
  void for_each_child(Value parent, Visit visit) const {
    for (Value child = parent + 1; child < nodes_[parent].after; child = nodes_[child].after) {
      visit(child);
    }
  }

 private:
  class Builder;

  /// Its key and its text lie end to end in `texts_`, up to the next node's key.
  struct Node {
    std::uint32_t key_start;
    std::uint32_t text_start;
    std::uint32_t place;
    Value after;  ///< The first value that is not inside it.
    Kind kind;
  };

  const char* start_;
  std::deque<Node> nodes_;
  std::string texts_;
};

}  // namespace ladder::wordlist
