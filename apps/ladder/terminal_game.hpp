#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <ladder/game.hpp>
#include <ladder/puzzle.hpp>

#include "console.hpp"
#include "service/context.hpp"

namespace ladder::app {

/// One puzzle, played a line at a time. Anything but a word starts with a slash, since "undo",
/// "hint" and "quit" are words too.
class TerminalGame {
 public:
  /// Plays the pack's first puzzle. With `coach`, a move that loses par is pointed out.
  /// `context` and `console` must outlive the game.
  TerminalGame(const Pack& pack, bool coach, service::WordSource source, service::Context& context,
               Console& console);

  void introduce();
  [[nodiscard]] std::string prompt() const;
  void hear(std::string_view line);

  [[nodiscard]] bool won() const { return ladder_.back() == puzzle_.to; }
  [[nodiscard]] bool over() const { return won() || left_; }

 private:
  /// The steps left from a word.
  struct Remaining {
    std::size_t fewest;
    std::size_t for_par;  ///< By everyday words, if the puzzle has two pars and they lead there.

    [[nodiscard]] bool is_nearer_than(const Remaining& other) const {
      return fewest < other.fewest || for_par < other.for_par;
    }
  };

  [[nodiscard]] std::size_t par() const { return puzzle_.shown().size() - 1; }
  [[nodiscard]] Remaining remaining_from(const std::string& word);
  /// Nearer, no nearer or further.
  [[nodiscard]] std::string_view mark(std::size_t step) const;
  [[nodiscard]] std::string score() const;

  void help();
  void move_to(std::string_view typed);
  void undo();
  void hint();
  void give_up();
  void show_best();
  void explain_words();
  void show_result();

  Puzzle puzzle_;
  std::optional<std::string> title_;
  bool coach_;
  service::WordSource source_;
  Referee referee_;
  Referee everyday_referee_;  ///< Of the familiar words alone.
  service::Context* context_;
  Console* console_;

  Ladder ladder_;
  std::vector<Remaining> remaining_;  ///< From each word of `ladder_`.
  std::size_t hints_here_ = 0;        ///< Given at the word where the player stands.
  std::size_t hints_ = 0;
  std::size_t undos_ = 0;
  bool left_ = false;
};

}  // namespace ladder::app
