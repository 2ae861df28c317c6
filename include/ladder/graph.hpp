#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/control.hpp>
#include <ladder/lexicon.hpp>
#include <ladder/moves.hpp>

namespace ladder {

namespace detail {
class GraphIndex;
}

/// A lexicon's words, joined wherever one move turns one into another.
///
/// A Graph never changes and may be shared between threads; copies share their data. Each word
/// length is indexed once, when a question first needs it (with `add_drop`, all lengths together).
class Graph {
 public:
  explicit Graph(Lexicon lexicon, Moves moves = {});

  [[nodiscard]] const Lexicon& lexicon() const { return lexicon_; }
  [[nodiscard]] Moves moves() const;

  /// Indexes every length now, so that no question has to wait for it.
  void prepare(const Control& control = {}) const;

  /// Tabulates all distances now, so that `Solver::distance` with nothing to avoid, and a Batch's
  /// `distances`, become look-ups. No answer changes. Returns the table's bytes: about one for each
  /// pair of connected words. Throws Error, before any is taken, past 2 GB or 2 million words.
  std::size_t prepare_distances(const Control& control = {}) const;  // NOLINT(*-use-nodiscard)

  /// The listed words one move from `word`, in order. `word` need not be listed.
  [[nodiscard]] std::vector<std::string> neighbors(std::string_view word,
                                                   const Control& control = {}) const;

  /// Whether one move turns `a` into `b`, listed or not.
  [[nodiscard]] bool adjacent(std::string_view a, std::string_view b) const;

 private:
  friend struct detail::Access;
  Lexicon lexicon_;
  std::shared_ptr<const detail::GraphIndex> index_;
};

}  // namespace ladder
