#include "wordlist/skipped.hpp"

#include "text/unicode.hpp"

namespace ladder::wordlist {
namespace {

constexpr std::size_t most_examples = 3;

/// Such as "2 comments".
Message counted_entries(SkipReason reason, std::size_t count) {
  const bool one = count == 1;
  switch (reason) {
    case SkipReason::comment:
      return one ? Message("skipped_comment_one", "1 comment")
                 : Message("skipped_comment_many", "{count} comments", count);
    case SkipReason::title:
      return one ? Message("skipped_title_one", "1 title or header line")
                 : Message("skipped_title_many", "{count} title or header lines", count);
    case SkipReason::irregular:
      return one ? Message("skipped_irregular_one", "1 line unlike the rest")
                 : Message("skipped_irregular_many", "{count} lines unlike the rest", count);
    case SkipReason::unprintable:
      return one ? Message("skipped_unprintable_one", "1 entry with unprintable characters")
                 : Message("skipped_unprintable_many",
                           "{count} entries with unprintable characters", count);
    case SkipReason::capitalized:
      return one ? Message("skipped_capitalized_one", "1 capitalised entry")
                 : Message("skipped_capitalized_many", "{count} capitalised entries", count);
    default:
      return one ? Message("skipped_punctuation_one", "1 entry with punctuation or spaces")
                 : Message("skipped_punctuation_many", "{count} entries with punctuation or spaces",
                           count);
  }
}

}  // namespace

void Skipped::add(SkipReason reason, std::string_view entry) {
  Kind& kind = kinds_[index(reason)];
  if (++kind.count <= most_examples) kind.examples.push_back(text::quote(entry));
}

void Skipped::add(const Skipped& later) {
  for (std::size_t reason = 0; reason < kinds_.size(); ++reason) {
    Kind& kind = kinds_[reason];
    kind.count += later.kinds_[reason].count;
    for (const std::string& example : later.kinds_[reason].examples) {
      if (kind.examples.size() < most_examples) kind.examples.push_back(example);
    }
  }
}

std::optional<Message> Skipped::describe() const {
  using enum SkipReason;
  std::optional<Message> kinds;
  for (const SkipReason reason :
       {comment, title, irregular, unprintable, capitalized, punctuation}) {
    const Kind& kind = kinds_[index(reason)];
    if (kind.count == 0) continue;
    std::string examples;
    for (const std::string& example : kind.examples) {
      examples += (examples.empty() ? "" : ", ") + example;
    }
    if (kind.count > most_examples) examples += ", …";
    const Message next("skipped_kind", "{entries} ({examples})",
                       counted_entries(reason, kind.count), examples);
    kinds = kinds ? Message("skipped_both", "{first} and {second}", *kinds, next) : next;
  }
  if (!kinds) return {};
  if (count(punctuation) == 0) return Message("skipped", "skipped {entries}", *kinds);
  return Message("skipped_with_remedy",
                 "skipped {entries}; {--keep-punctuation} keeps such entries", *kinds);
}

void Skipped::report(std::string_view file, std::vector<Message>& notes) const {
  if (const std::optional<Message> summary = describe()) {
    Message note("entries_skipped", "{file}: {skipped}", file, *summary);
    notes.push_back(std::move(note));
  }
}

}  // namespace ladder::wordlist
