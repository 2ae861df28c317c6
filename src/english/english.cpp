#include "english/english.hpp"

#include <vector>

#include "english/marks.hpp"

namespace ladder::english {
namespace {

bool has_mark(std::string_view word, std::uint8_t mark) {
  const auto id = lexicon::WordTable(clean_columns, {}, nullptr).find(word);
  return id && (clean_marks[*id] & mark) != 0;
}

}  // namespace

bool is_inflected(std::string_view word) { return has_mark(word, inflected_mark); }
bool makes_good_end(std::string_view word) { return has_mark(word, good_end_mark); }

std::span<const std::pair<std::string_view, std::string_view>> related_pairs() {
  // Split on first use: an array of pointers would have to be relocated at every start-up.
  static const auto pairs = [] {
    std::vector<std::pair<std::string_view, std::string_view>> split;
    for (std::string_view rest = related_words; !rest.empty();) {
      const std::size_t letters = rest.find(' ');
      split.emplace_back(rest.substr(0, letters), rest.substr(letters + 1, letters));
      rest.remove_prefix(2 * (letters + 1));
    }
    return split;
  }();
  return pairs;
}

}  // namespace ladder::english
