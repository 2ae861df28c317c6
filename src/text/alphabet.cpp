#include "text/alphabet.hpp"

#include "text/unicode.hpp"

namespace ladder::text {

void Alphabet::encode(std::string_view word, std::u32string& ids) {
  while (!word.empty()) {
    const std::string_view letter = take_letter(word);
    const auto [entry, is_new] =
        ids_.try_emplace(std::string(has_one_sigma_ ? comparable(letter) : letter),
                         static_cast<char32_t>(letters_.size()));
    if (is_new) letters_.push_back(entry->first);
    ids.push_back(entry->second);
  }
}

std::u32string Alphabet::encode(std::string_view word) {
  std::u32string ids;
  encode(word, ids);
  return ids;
}

std::string Alphabet::decode(std::u32string_view ids) const {
  std::string word;
  for (const char32_t id : ids) word += letters_[id];
  if (has_one_sigma_) place_sigmas(word);
  return word;
}

}  // namespace ladder::text
