#include "wordlist/entry_sink.hpp"

#include "base/limits.hpp"

namespace ladder::wordlist {

void EntrySink::add(std::string_view entry, const char* at, std::optional<double> count) {
  tick();
  entry = trim(entry);
  if (entry.empty()) return;
  const Filtered filtered = filter_.apply(entry);
  if (filtered.reason == SkipReason::too_long) refuse_long_word(document_, at);
  if (filtered.reason != SkipReason::none) {
    skip(filtered.reason, entry);
    return;
  }
  if (reading_->entries.size() == max_words) refuse_many_words(document_);
  if (count) {
    reading_->entries.add(filtered.word, *count);
  } else {
    reading_->entries.add(filtered.word);
  }
}

void refuse_long_word(const Document& document, const char* at) {
  fail(
      Error::Kind::limit,
      {"entry_too_long",
       "{place}: a word is longer than the limit of {limit} letters or 1 MiB; shorten or remove it",
       document.locate(at), max_word_letters});
}

void refuse_many_words(const Document& document) {
  fail(Error::Kind::limit,
       {"too_many_entries",
        "{file} has more than the limit of {limit} entries; split it by word length", document.name,
        max_words});
}

}  // namespace ladder::wordlist
