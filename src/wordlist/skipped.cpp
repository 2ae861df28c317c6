#include "wordlist/skipped.hpp"

#include <fmt/format.h>

#include "text/unicode.hpp"

namespace ladder::wordlist {
namespace {

constexpr std::size_t most_examples = 3;

struct Wording {
  Flaw flaw;
  std::string_view one;
  std::string_view many;
};

constexpr std::array wordings{
    Wording{Flaw::comment, "comment", "comments"},
    Wording{Flaw::title, "title or header line", "title or header lines"},
    Wording{Flaw::misfit, "line unlike the rest", "lines unlike the rest"},
    Wording{Flaw::unprintable, "entry with unprintable characters",
            "entries with unprintable characters"},
    Wording{Flaw::capitalized, "capitalised entry", "capitalised entries"},
    Wording{Flaw::punctuation, "entry with punctuation or spaces",
            "entries with punctuation or spaces"},
};

}  // namespace

void Skipped::add(Flaw flaw, std::string_view entry) {
  Kind& kind = kinds_[index(flaw)];
  if (++kind.count <= most_examples) kind.examples.push_back(text::quote(entry));
}

void Skipped::add(const Skipped& later) {
  for (std::size_t flaw = 0; flaw < kinds_.size(); ++flaw) {
    Kind& kind = kinds_[flaw];
    kind.count += later.kinds_[flaw].count;
    for (const std::string& example : later.kinds_[flaw].examples) {
      if (kind.examples.size() < most_examples) kind.examples.push_back(example);
    }
  }
}

std::string Skipped::describe() const {
  std::string line;
  for (const Wording& wording : wordings) {
    const Kind& kind = kinds_[index(wording.flaw)];
    if (kind.count == 0) continue;
    std::string examples;
    for (const std::string& example : kind.examples) {
      examples += (examples.empty() ? "" : ", ") + example;
    }
    line += fmt::format("{} {} {} ({}{})", line.empty() ? "skipped" : " and", kind.count,
                        kind.count == 1 ? wording.one : wording.many, examples,
                        kind.count > most_examples ? ", …" : "");
  }
  if (count(Flaw::punctuation) > 0) line += "; --keep-punctuation keeps such entries";
  return line;
}

}  // namespace ladder::wordlist
