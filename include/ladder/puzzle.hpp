#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <ladder/answer.hpp>
#include <ladder/control.hpp>
#include <ladder/graph.hpp>

namespace ladder {

/// Rises whenever the same request and list would give other puzzles.
inline constexpr int puzzle_generator = 1;

/// Bands of Puzzle::difficulty: below 35, below 60, and the rest.
enum class Grade { easy, medium, hard };

/// The enumerator's name.
std::string_view to_string(Grade grade);
/// Reads that name. Throws Error for any other.
Grade parse_grade(std::string_view name);

struct PuzzleRequest {
  /// Of each end that is not fixed. By default a fixed end's (any, with `add_drop`); failing that 4
  /// or, in a list with few such words, its commonest length.
  std::optional<std::size_t> letters{};
  /// Par. By default that between two fixed ends, or else the most up to 5 that gives a puzzle.
  std::optional<std::size_t> steps{};
  std::size_t number = 1;  ///< From 1 to 1,000,000.
  std::uint64_t seed = 0;
  bool unique = false;  ///< Exactly one shortest ladder in the whole list.
  std::optional<Grade> grade{};

  /// A fixed end must be listed, but need not be familiar.
  std::optional<std::string> from{};
  std::optional<std::string> to{};

  /// Which words are familiar; set one at most. By default: levels up to 35 in a graded list; the
  /// more familiar half, up to 40,000 words, of a list with counts; all of any other.
  std::optional<int> level{};             ///< Those of this level or lower.
  std::optional<std::size_t> familiar{};  ///< This many, and any that tie with the last.

  /// "YYYY-MM-DD": that day's puzzle and those of the days after. None comes twice until every one
  /// has come. Does not combine with `exclude`, which would move the rest to other days.
  std::optional<std::string> daily{};
  /// Pairs to leave out, in either direction.
  std::vector<std::pair<std::string, std::string>> exclude{};
};

struct Puzzle {
  std::string from{};
  std::string to{};
  std::size_t steps = 0;  ///< Par: the fewest steps in the whole list.
  std::string count{};    ///< Of shortest ladders in the whole list, in decimal.
  Ladder ladder{};        ///< A shortest one, whose inner words are familiar.
  int difficulty = 0;     ///< A heuristic from 0 to 100; see docs/puzzles.md.
  Grade grade = Grade::easy;
  std::optional<std::string> date{};  ///< Of a daily puzzle.
};

struct Pack {
  PuzzleRequest request{};  ///< With its words normalised and its defaults filled in.
  Moves moves{};
  std::string list{};  ///< A fingerprint of the words and of how familiar each is.
  /// No pair comes twice. Fewer than were asked for only if no more exist.
  std::vector<Puzzle> puzzles{};
};

/// The same request, moves, `list` and `puzzle_generator` give the same pack on every machine.
/// To avoid words, take them out of the graph's lexicon.
/// Throws Error for a request that makes no sense, or one past the work limit.
Pack make_puzzles(const Graph& graph, const PuzzleRequest& request = {},
                  const Control& control = {});

}  // namespace ladder
