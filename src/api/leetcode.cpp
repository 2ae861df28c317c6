#include <algorithm>

#include <ladder/leetcode.hpp>
#include <ladder/lock.hpp>
#include <ladder/solver.hpp>

#include "search/one_shot.hpp"
#include "text/unicode.hpp"

namespace ladder::leetcode {
namespace {

enum class End { listed, any };

template <class Words, class Number, class List>
int run_one_shot(std::string_view begin, std::string_view end, const List& list, End rule) {
  search::OneShot<Words, Number> search(begin, end, list);
  return rule == End::any || search.end_is_listed() ? search.length() : 0;
}

/// Picks the narrowest types that hold words of `Length` bytes or more.
template <std::size_t Length = 1, class List>
int run_narrowest(std::string_view begin, std::string_view end, const List& list, End rule) {
  if constexpr (Length > search::longest_short_word) {
    return run_one_shot<search::LongWords, std::uint32_t>(begin, end, list, rule);
  } else {
    if (begin.size() > Length) return run_narrowest<Length + 1>(begin, end, list, rule);
    using Words = search::ShortWords<Length>;
    return list.size() < 65'000 ? run_one_shot<Words, std::uint16_t>(begin, end, list, rule)
                                : run_one_shot<Words, std::uint32_t>(begin, end, list, rule);
  }
}

template <class List>
int length_of(std::string_view begin, std::string_view end, const List& list, End rule) {
  if (begin == end) return 1;
  return begin.size() == end.size() ? run_narrowest(begin, end, list, rule) : 0;
}

// Read as Latin-1, every byte is a letter of its own that normalising leaves alone, and words keep
// their order. That lets the engine, which works on text, answer for raw bytes.

std::string bytes_to_text(std::string_view bytes) {
  std::string text;
  for (const char byte : bytes) text::append_code_point(text, static_cast<unsigned char>(byte));
  return text;
}

std::string text_to_bytes(std::string_view text) {
  std::string bytes;
  while (!text.empty()) bytes.push_back(static_cast<char>(text::take_code_point(text)));
  return bytes;
}

}  // namespace

int ladderLength(std::string_view begin, std::string_view end,
                 const std::vector<std::string>& words) {
  return length_of(begin, end, words, End::listed);
}

int ladderLength(std::string_view begin, std::string_view end,
                 const std::unordered_set<std::string>& words) {
  return length_of(begin, end, words, End::any);
}

int ladderLength(std::string_view begin, std::string_view end,
                 std::initializer_list<std::string_view> words) {
  return length_of(begin, end, words, End::listed);
}

std::vector<std::vector<std::string>> findLadders(std::string_view begin, std::string_view end,
                                                  const std::vector<std::string>& words) {
  if (begin == end) return {{std::string(begin)}};
  if (begin.size() != end.size()) return {};
  std::vector<std::string> texts;
  for (const std::string& word : words) {
    if (word.size() == begin.size()) texts.push_back(bytes_to_text(word));
  }
  Solver solver(Graph(Lexicon(texts, {}, {.keep_case = true})));
  std::vector<Ladder> all;
  for (auto ladders = solver.ladders(bytes_to_text(begin), bytes_to_text(end));
       auto ladder = ladders.next();) {
    std::transform(ladder->begin(), ladder->end(), ladder->begin(), text_to_bytes);
    all.push_back(std::move(*ladder));
  }
  return all;
}

int openLock(const std::vector<std::string>& deadends, std::string_view target) {
  const Answer answer =
      Lock(target.size(), deadends).solve(std::string(target.size(), '0'), target);
  return static_cast<int>(answer.ladder.size()) - 1;
}

int minMutation(std::string_view start, std::string_view end,
                const std::vector<std::string>& bank) {
  return ladderLength(start, end, bank) - 1;
}

}  // namespace ladder::leetcode
