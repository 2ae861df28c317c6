#include "lexicon/near_spellings.hpp"

#include <algorithm>
#include <string>
#include <tuple>

#include "text/unicode.hpp"

namespace ladder::lexicon {
namespace {

void decode(std::string_view word, std::u32string& points) {
  points.clear();
  while (!word.empty()) points.push_back(text::take_code_point(word));
}

template <class Text>
bool within(Text a, Text b, std::size_t slips) {
  const std::size_t shared =
      std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
  a.remove_prefix(shared);
  b.remove_prefix(shared);
  if (a.empty() || b.empty()) return a.size() + b.size() <= slips;
  if (slips-- == 0) return false;
  const bool swapped = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
  return within(a.substr(1), b.substr(1), slips) || within(a.substr(1), b, slips) ||
         within(a, b.substr(1), slips) || (swapped && within(a.substr(2), b.substr(2), slips));
}

/// 1 or 2 slips, or 0 if `a` and `b` are more than `most` apart.
template <class Text>
std::size_t slips_between(Text a, Text b, std::size_t most) {
  if (!within(a, b, most)) return 0;
  return within(a, b, 1) ? 1 : 2;
}

}  // namespace

std::vector<WordId> near_spellings(const WordTable& table, std::string_view word,
                                   std::size_t limit) {
  const std::size_t letters = text::count_letters(word);
  // Two slips turn a short word into anything.
  const std::size_t most = letters > 3 ? 2 : 1;
  std::u32string points;
  std::u32string listed_points;
  decode(word, points);

  std::vector<std::tuple<std::size_t, bool, std::uint32_t, WordId>> found;
  for (std::uint32_t index = 0; index < table.size(); ++index) {
    const WordId id{index};
    const std::size_t length = table.letters(id);
    if (length + most < letters || letters + most < length || table[id] == word) continue;
    std::size_t slips = 0;
    if (word.size() == letters && table[id].size() == length) {
      slips = slips_between(word, table[id], most);
    } else {
      decode(table[id], listed_points);
      slips = slips_between<std::u32string_view>(points, listed_points, most);
    }
    if (slips > 0) found.emplace_back(slips, length != letters, table.rank(id), id);
  }
  std::sort(found.begin(), found.end());
  found.resize(std::min(found.size(), limit));

  std::vector<WordId> ids;
  ids.reserve(found.size());
  for (const auto& near : found) ids.push_back(std::get<WordId>(near));
  return ids;
}

}  // namespace ladder::lexicon
