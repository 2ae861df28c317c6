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

/// Two ends that a setter has chosen.
struct OwnPair {
  std::string from{};
  std::string to{};
  std::optional<std::string> date{};  ///< "YYYY-MM-DD", if it is a day's puzzle.
};

struct PuzzleRequest {
  /// Of each end that is not fixed. By default a fixed end's (any, with `add_drop`); failing that 4
  /// or, in a list with few such words, its commonest length.
  std::optional<std::size_t> letters{};
  /// Par. By default the most up to 5 that gives a puzzle; 3 to 7 with `ends`, if that gives
  /// enough; and any for two fixed ends, `pairs` or `related`.
  std::optional<std::size_t> steps{};
  std::size_t number = 1;  ///< From 1 to 1,000,000. Ignored with `pairs`.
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

  std::optional<std::size_t> most_steps{};  ///< With `steps`: any par from that to this.
  bool any_form = false;                    ///< Let the built-in list's inflected words be ends.

  // Where the ends come from, if not from the whole list; set one at most.

  /// The built-in pairs that belong together, as cold and warm do. A `daily` of the built-in list
  /// uses them unless something else shapes it.
  bool related = false;
  /// These, in order. `daily` dates them from that day on.
  std::vector<OwnPair> pairs{};
  /// Any two of these, of any length, that an everyday ladder joins. Unlisted ones are left out.
  std::vector<std::string> ends{};
};

struct Puzzle {
  std::string from{};
  std::string to{};
  std::size_t steps = 0;  ///< Par: the fewest steps in the whole list.
  std::string count{};    ///< Of shortest ladders in the whole list, in decimal.
  Ladder ladder{};        ///< A shortest one, as familiar as any is.
  int difficulty = 0;     ///< A heuristic from 0 to 100; see docs/puzzles.md.
  Grade grade = Grade::easy;
  std::optional<std::string> date{};  ///< Of a daily puzzle.
  /// A shortest ladder of those with only familiar words between the ends; empty if there is none.
  /// It is `ladder` itself, unless that needs a rarer word.
  Ladder everyday{};
  /// After `add_clues`: for each word of `shown()`, a short meaning if one is known.
  std::vector<std::optional<std::string>> clues{};

  /// The answer to give a player.
  [[nodiscard]] const Ladder& shown() const { return everyday.empty() ? ladder : everyday; }
  /// Whether the everyday ladder is longer than `steps`.
  [[nodiscard]] bool has_two_pars() const { return everyday.size() > ladder.size(); }
};

/// Why a pair cannot be set. The first that applies is given.
enum class Obstacle {
  from_not_in_list,
  to_not_in_list,
  equal_ends,
  different_lengths,
  repeated,  ///< It came earlier, and has no date; or its date came earlier.
  excluded,
  other_letters,
  not_connected,
  other_steps,
  not_unique,
  other_grade,
};

/// The enumerator's name.
std::string_view to_string(Obstacle obstacle);

struct Rejection {
  std::size_t position = 0;  ///< In the request's `pairs`, from 0.
  Obstacle obstacle = Obstacle::not_connected;
  Puzzle puzzle{};  ///< Its ends and its date; from `other_steps` on, all of it.
};

struct Pack {
  PuzzleRequest request{};  ///< With its words normalised and its defaults filled in.
  Moves moves{};
  std::string list{};  ///< A fingerprint of the words and of how familiar each is.
  /// No pair comes twice. Fewer than were asked for only if no more exist.
  std::vector<Puzzle> puzzles{};
  std::vector<Rejection> rejected{};   ///< Of `pairs`, or of two fixed ends.
  std::optional<std::string> title{};  ///< For the caller to set. It heads a worksheet.
  Language language{};                 ///< That of the list's Spelling.
};

/// The same request, moves, `list` and `puzzle_generator` give the same pack on every machine.
/// To avoid words, take them out of the graph's lexicon.
/// Throws Error for a request that makes no sense, or one past the work limit.
Pack make_puzzles(const Graph& graph, const PuzzleRequest& request = {},
                  const Control& control = {});

/// Fills in each puzzle's `clues`, from the built-in meanings of English words.
void add_clues(Pack& pack);

/// The words that `request` counts as familiar. A Solver or a Referee of their Graph, given
/// `any_end`, keeps to everyday ladders. Throws Error as `make_puzzles` does.
Lexicon familiar_words(const Lexicon& lexicon, const PuzzleRequest& request = {});

}  // namespace ladder
