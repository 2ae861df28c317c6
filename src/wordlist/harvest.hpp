#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/control.hpp>
#include <ladder/wordlist.hpp>

#include "base/progress_ticker.hpp"
#include "lexicon/entries.hpp"
#include "wordlist/document.hpp"
#include "wordlist/sieve.hpp"
#include "wordlist/skipped.hpp"

namespace ladder::wordlist {

/// What reading a list gives.
struct Reading {
  lexicon::Entries entries{};
  Skipped skipped{};
  std::vector<std::string> notes{};
};

/// Where a layout puts the entries that it finds. They are sifted on the way in.
class Harvest {
 public:
  Harvest(Document document, const ReadOptions& options, const Control& control, Reading& reading)
      : document_(document),
        options_(&options),
        reading_(&reading),
        sieve_(options),
        ticker_(control, "reading") {}

  [[nodiscard]] const Document& document() const { return document_; }
  [[nodiscard]] const ReadOptions& options() const { return *options_; }

  /// The same harvest, from a rewritten `text` with the same line numbers.
  [[nodiscard]] Harvest of(std::string_view text) const {
    Harvest other = *this;
    other.document_.text = text;
    return other;
  }

  /// `at` is the entry's place in the document. A blank entry is ignored.
  void add(std::string_view entry, const char* at, std::optional<double> count = {});
  void skip(Flaw flaw, std::string_view entry) { reading_->skipped.add(flaw, entry); }
  /// Tells the user of an assumption.
  void note(std::string_view message);
  /// Call it for each unit of work that adds no entry, so that long work can be stopped.
  void tick() { ticker_.tick(); }

 private:
  Document document_;
  const ReadOptions* options_;
  Reading* reading_;
  Sieve sieve_;
  ProgressTicker ticker_;
};

[[noreturn]] void refuse_long_word(const Document& document, const char* at);
[[noreturn]] void refuse_many_words(const Document& document);

}  // namespace ladder::wordlist
