#include "wordlist/harvest.hpp"

#include "base/limits.hpp"

namespace ladder::wordlist {

void Harvest::add(std::string_view entry, const char* at, std::optional<double> count) {
  tick();
  entry = trim(entry);
  if (entry.empty()) return;
  const Sifted sifted = sieve_.sift(entry);
  if (sifted.flaw == Flaw::too_long) refuse_long_word(document_, at);
  if (sifted.flaw != Flaw::none) {
    skip(sifted.flaw, entry);
    return;
  }
  if (reading_->entries.size() == max_words) refuse_many_words(document_);
  if (count) {
    reading_->entries.add(sifted.word, *count);
  } else {
    reading_->entries.add(sifted.word);
  }
}

void Harvest::note(std::string_view message) {
  reading_->notes.push_back(fmt::format("{}: {}", document_.name, message));
}

void refuse_long_word(const Document& document, const char* at) {
  fail(Error::Kind::limit,
       "{}: a word is longer than the limit of {} letters or 1 MiB; shorten or remove it",
       document.locate(at), max_word_letters);
}

void refuse_many_words(const Document& document) {
  fail(Error::Kind::limit, "{} has more than the limit of {} entries; split it by word length",
       document.name, max_words);
}

}  // namespace ladder::wordlist
