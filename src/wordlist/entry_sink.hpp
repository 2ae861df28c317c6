#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include <ladder/control.hpp>
#include <ladder/wordlist.hpp>

#include "base/progress_ticker.hpp"
#include "lexicon/entries.hpp"
#include "wordlist/document.hpp"
#include "wordlist/skipped.hpp"
#include "wordlist/word_filter.hpp"

namespace ladder::wordlist {

/// What reading a list gives.
struct Reading {
  lexicon::Entries entries{};
  Skipped skipped{};
  std::vector<Message> notes{};
};

/// Where a layout puts the entries that it finds. It skips those that are not words.
class EntrySink {
 public:
  EntrySink(Document document, const ReadOptions& options, const Control& control, Reading& reading)
      : document_(document),
        options_(&options),
        control_(&control),
        reading_(&reading),
        filter_(options),
        ticker_(control, "reading") {}

  [[nodiscard]] const Document& document() const { return document_; }
  [[nodiscard]] const ReadOptions& options() const { return *options_; }
  [[nodiscard]] const Control& control() const { return *control_; }

  /// A sink into the same reading, for a rewritten `text` with the same line numbers.
  [[nodiscard]] EntrySink with_text(std::string_view text) const {
    EntrySink other = *this;
    other.document_.text = text;
    return other;
  }

  /// `at` is the entry's place in the document. A blank entry is ignored.
  void add(std::string_view entry, const char* at, std::optional<double> count = {});
  void skip(SkipReason reason, std::string_view entry) { reading_->skipped.add(reason, entry); }
  /// Tells the user of an assumption.
  void note(Message message) { reading_->notes.push_back(std::move(message)); }
  /// Call it for each unit of work that adds no entry, so that long work can be stopped.
  void tick() { ticker_.tick(); }

 private:
  Document document_;
  const ReadOptions* options_;
  const Control* control_;
  Reading* reading_;
  WordFilter filter_;
  ProgressTicker ticker_;
};

[[noreturn]] void refuse_long_word(const Document& document, const char* at);
[[noreturn]] void refuse_many_words(const Document& document);

}  // namespace ladder::wordlist
