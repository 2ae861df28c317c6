#include "support/random_lists.hpp"

#include <algorithm>

namespace random_lists {
namespace {

using reference::Letters;

Letters many_ideographs() {
  Letters letters;
  for (int at = 0; at < 45; ++at) letters.push_back({'\xe4', '\xb8', static_cast<char>(0x80 + at)});
  return letters;
}

Letters many_bytes() {
  Letters letters;
  for (const char byte : std::string("abcdefghijklmnopqrstuvwxyz0123456789*_?")) {
    letters.emplace_back(1, byte);
  }
  return letters;
}

}  // namespace

Sample::Sample(unsigned seed) : random_(seed) {
  // The last small one has letters of several code points, which sort apart from their bases.
  const std::vector<Letters> small{{"a", "b"},
                                   {"a", "c", "g", "t"},
                                   {"a", "*", "z"},
                                   {"e", "é", "ß", "я"},
                                   {"q", "q\u0301", "ж", "👍🏽"}};
  if (one_in(4)) {
    // So many words fit one pattern that the graph has hubs.
    alphabet_ = one_in(2) ? many_ideographs() : many_bytes();
    shortest_ = 1 + below(2);
    longest_ = 2;
    for (const std::string& letter : alphabet_) {
      words_.push_back(shortest_ == 1 ? Letters{letter} : Letters{alphabet_[1], letter});
      if (!one_in(10)) words_.push_back({letter, alphabet_[0]});
    }
  } else {
    alphabet_ = small[below(small.size())];
    shortest_ = 1 + below(7);
    longest_ = shortest_ + (one_in(2) ? below(3) : 0);
    for (std::size_t left = one_in(5) ? below(70) : 0; left > 0; --left) {
      filler_.push_back(alphabet_[below(alphabet_.size())]);
    }
  }
  // Words that wander from one to the next make long ladders, which scattered ones seldom do.
  const bool wanders = !one_in(3);
  for (std::size_t left = one_in(20) ? 0 : below(70); left > 0; --left) {
    words_.push_back(wanders && !words_.empty() ? near_a_recent_word() : fresh_word());
  }
  if (one_in(2)) {
    for (std::size_t left = words_.size(); left > 0; --left) {
      counts_.push_back(static_cast<double>(below(6)));
    }
  }
  if (const std::size_t moves = one_in(2) ? 1 : 1 + below(7); moves != 1) {
    rules = {(moves & 1) != 0, (moves & 2) != 0, (moves & 4) != 0};
  }
}

Letters Sample::fresh_word() {
  Letters word(shortest_ + below(longest_ - shortest_ + 1));
  for (std::string& letter : word) letter = alphabet_[below(alphabet_.size())];
  word.insert(word.begin() + 1, filler_.begin(), filler_.end());
  return word;
}

Letters Sample::near_a_recent_word() {
  if (one_in(12)) return fresh_word();
  Letters word = words_[words_.size() - 1 - below(std::min<std::size_t>(words_.size(), 2))];
  const std::size_t place = below(word.size() - filler_.size());
  word[place == 0 ? 0 : place + filler_.size()] = alphabet_[below(alphabet_.size())];
  return word;
}

Letters Sample::any_word() {
  return words_.empty() || one_in(4) ? fresh_word() : words_[below(words_.size())];
}

std::vector<std::string> Sample::spelled() const {
  std::vector<std::string> spelled(words_.size());
  std::transform(words_.begin(), words_.end(), spelled.begin(), reference::spell);
  return spelled;
}

bool Sample::lists(const Letters& word) const {
  return std::find(words_.begin(), words_.end(), word) != words_.end();
}

double Sample::count(const std::string& word) const {
  double highest = 0;
  for (std::size_t at = 0; at < counts_.size(); ++at) {
    if (reference::spell(words_[at]) == word) highest = std::max(highest, counts_[at]);
  }
  return highest;
}

ladder::Graph Sample::graph() const {
  return ladder::Graph(ladder::Lexicon(spelled(), counts_),
                       {rules.change, rules.add_drop, rules.anagram});
}

}  // namespace random_lists
