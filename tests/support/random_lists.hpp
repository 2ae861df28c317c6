// Seeded random word lists, awkward in the ways that real ones are.
#pragma once

#include <random>
#include <string>
#include <vector>

#include <ladder/graph.hpp>

#include "support/reference.hpp"

namespace random_lists {

/// A list, and the means to draw more words like its own.
class Sample {
 public:
  explicit Sample(unsigned seed);

  std::size_t below(std::size_t bound) { return random_() % bound; }
  bool one_in(std::size_t chances) { return below(chances) == 0; }

  /// Listed more often than not.
  reference::Letters any_word();

  [[nodiscard]] const std::vector<reference::Letters>& words() const { return words_; }
  [[nodiscard]] std::vector<std::string> spelled() const;
  [[nodiscard]] bool lists(const reference::Letters& word) const;

  /// The highest count of a listed word.
  [[nodiscard]] double count(const std::string& word) const;
  [[nodiscard]] bool has_counts() const { return !counts_.empty(); }

  [[nodiscard]] ladder::Graph graph() const;

  reference::Rules rules;

 private:
  reference::Letters fresh_word();
  reference::Letters near_a_recent_word();

  std::mt19937 random_;
  reference::Letters alphabet_;
  reference::Letters filler_;  ///< Stands in the middle of every word, to make them long.
  std::size_t shortest_ = 1;
  std::size_t longest_ = 1;
  std::vector<reference::Letters> words_;  ///< With repeats.
  std::vector<double> counts_;
};

}  // namespace random_lists
