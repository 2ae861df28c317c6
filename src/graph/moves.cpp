#include "graph/moves.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "base/fail.hpp"
#include "text/unicode.hpp"

namespace ladder {
namespace {

constexpr std::array<std::pair<std::string_view, bool Moves::*>, 3> move_names{
    {{"change", &Moves::change}, {"add-drop", &Moves::add_drop}, {"anagram", &Moves::anagram}}};

template <class Letter>
bool same_letters(std::span<const Letter> a, std::span<const Letter> b) {
  // For a short word, counting each letter is quicker than sorting copies.
  if (a.size() <= 16) return std::is_permutation(a.begin(), a.end(), b.begin());
  std::vector<Letter> first(a.begin(), a.end());
  std::vector<Letter> second(b.begin(), b.end());
  std::sort(first.begin(), first.end());
  std::sort(second.begin(), second.end());
  return first == second;
}

template <class Letter>
bool letters_one_move_apart(std::span<const Letter> a, std::span<const Letter> b, Moves moves) {
  if (a.size() < b.size()) std::swap(a, b);
  const auto [in_b, in_a] = std::mismatch(b.begin(), b.end(), a.begin());
  if (a.size() != b.size()) {
    return moves.add_drop && a.size() == b.size() + 1 && std::equal(in_b, b.end(), in_a + 1);
  }
  if (in_a == a.end()) return false;
  if (std::equal(in_a + 1, a.end(), in_b + 1)) return moves.change;
  return moves.anagram && same_letters(a, b);
}

}  // namespace

Moves parse_moves(std::string_view names) {
  Moves moves{.change = false};
  for (bool more = true; more;) {
    const std::size_t comma = names.find(',');
    std::string_view name = names.substr(0, comma);
    while (name.starts_with(' ')) name.remove_prefix(1);
    while (name.ends_with(' ')) name.remove_suffix(1);
    const auto known = std::find_if(move_names.begin(), move_names.end(),
                                    [&](const auto& move) { return move.first == name; });
    if (known == move_names.end()) {
      fail(Error::Kind::usage,
           Message("unknown_move", {{"name", text::quote(name)}}).about("moves"));
    }
    moves.*known->second = true;
    more = comma != std::string_view::npos;
    names.remove_prefix(more ? comma + 1 : 0);
  }
  return moves;
}

std::string to_string(Moves moves) {
  std::string names;
  for (const auto& [name, on] : move_names) {
    if (moves.*on) names.append(names.empty() ? "" : ",").append(name);
  }
  return names;
}

bool graph::one_move_apart(std::string_view a, std::string_view b, Moves moves, Spelling spelling) {
  if (text::is_ascii(a) && text::is_ascii(b)) return letters_one_move_apart<char>(a, b, moves);
  const auto letters = spelling.version > 1 ? text::comparable_letters : letters_of;
  return letters_one_move_apart<std::string_view>(letters(a), letters(b), moves);
}

}  // namespace ladder
