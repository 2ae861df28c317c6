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
#include "wordlist/word_filter.hpp"

namespace ladder::wordlist {

/// What reading a list gives.
struct Reading {
  lexicon::Entries entries{};
  Skipped skipped{};
  std::vector<Message> notes{};
  bool is_plain =
      false;  ///< The file is uncompressed, with one entry a line and nothing beside it.
};

/// Where a layout puts the entries that it finds. It skips those that are not words.
class EntrySink {
 public:
  EntrySink(Document document, const ReadOptions& options, const Control& control, Reading& reading)
      : document_(document),
        options_(&options),
        control_(&control),
        reading_(&reading),
        filter_(options, reading.skipped),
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
  void add(std::string_view entry, const char* at, std::optional<double> count = {}) {
    tick();
    entry = trim(entry);
    const std::string_view word = entry.empty() ? entry : filter_.apply(entry);
    if (word.empty()) return;
    if (is_too_long(word)) document_.refuse_long_word(at);
    document_.check_entries(reading_->entries.size() + 1);
    if (!count || options_->count_column == "none") return reading_->entries.add(word);
    reading_->entries.add(word, *count);
  }
  void skip(SkipReason reason, std::string_view entry) { reading_->skipped.add(reason, entry); }
  /// Tells the user of an assumption.
  void note(Message message) { reading_->notes.push_back(std::move(message)); }
  /// Call it for each unit of work that adds no entry, so that long work can be stopped.
  void tick() { ticker_.tick(); }

  /// Calls `read(line)` for each trimmed line, but tallies the comments and passes the blank ones.
  template <class Read>
  void for_each_line(Read read) {
    for (std::string_view rest = document_.text; !rest.empty();) {
      const std::string_view line = trim(take_line(rest));
      if (is_comment(line)) {
        skip(SkipReason::comment, line);
      } else if (!line.empty()) {
        read(line);
      }
    }
  }

 private:
  Document document_;
  const ReadOptions* options_;
  const Control* control_;
  Reading* reading_;
  WordFilter filter_;
  ProgressTicker ticker_;
};

}  // namespace ladder::wordlist
