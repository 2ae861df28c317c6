#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/solver.hpp>

namespace ladder {

/// Why a word cannot stand where it does in a ladder. The first that applies is given.
enum class Fault { avoided, different_lengths, not_in_list, not_one_move };

/// What one step does to a word.
enum class Edit { change, add, drop, anagram };

/// The enumerator's name.
std::string_view to_string(Fault fault);
std::string_view to_string(Edit edit);

struct Verdict {
  Ladder ladder{};  ///< The words given, normalised.
  std::optional<std::size_t>
      par{};                     ///< The fewest steps between its ends, if any ladder joins them.
  std::optional<Fault> fault{};  ///< Set exactly when it is not valid.
  std::size_t position = 0;      ///< Of the first word at fault, from 0.

  [[nodiscard]] bool valid() const { return !fault; }
  [[nodiscard]] std::size_t steps() const { return ladder.size() - 1; }
};

struct Step {
  std::string word{};  ///< Where it leads.
  Edit edit = Edit::change;
  std::size_t position = 0;  ///< Of the first letter that differs, from 0.
};

struct Hint {
  std::string from{};  ///< The two words, normalised.
  std::string to{};
  std::optional<std::size_t> steps{};  ///< How many are left, or nothing if there is no ladder.
  /// Every word that keeps to a shortest ladder: the most familiar first, then in order.
  std::vector<std::string> next{};
  /// The first step of `Solver::solve`'s ladder, which keeps the later words familiar too.
  std::optional<Step> best{};
  std::optional<Gap> gap{};  ///< Set exactly when there is no ladder.
};

/// Judges a player's ladders and helps with them. Make one for each thread.
/// Words are normalised first; an empty or non-UTF-8 one throws Error.
class Referee {
 public:
  explicit Referee(const Graph& graph, Constraints constraints = {}, Control control = {});

  /// Any ladder is valid, however long, and its first word need not be listed.
  /// Throws Error if there are no words.
  Verdict check(std::span<const std::string> words);

  /// The way on from `word`, which need not be listed.
  Hint hint(std::string_view word, std::string_view to);

 private:
  Graph graph_;
  Constraints constraints_;
  Solver solver_;
};

}  // namespace ladder
