#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <ladder/analysis.hpp>

#include "report/answers.hpp"

namespace ladder::report {

/// Statistics, with whatever else was asked for.
struct Survey {
  Statistics statistics{};
  std::optional<Ladder> hardest{};
  std::optional<std::vector<std::uint64_t>> distances{};
};

std::string survey_json(const Survey& survey);

/// Tables and a bar chart, for a terminal.
std::string survey_text(const Survey& survey);

/// `words` has an entry for each word of `lexicon`. Tab-separated, with a header.
void write_word_table(const Lexicon& lexicon, const std::vector<WordStatistics>& words,
                      const Sink& sink);
void write_word_json(const Lexicon& lexicon, const std::vector<WordStatistics>& words,
                     const Sink& sink);

}  // namespace ladder::report
