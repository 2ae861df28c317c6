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
  /// With `coach`, a move that loses par is pointed out. `context` and `console` must outlive it.
  TerminalGame(Puzzle puzzle, bool coach, service::WordSource source, service::Context& context,
               Console& console);

  void introduce();
  [[nodiscard]] std::string prompt() const;
  void hear(std::string_view line);

  [[nodiscard]] bool won() const { return ladder_.back() == puzzle_.to; }
  [[nodiscard]] bool over() const { return won() || left_; }

 private:
  void help();
  void move_to(std::string_view typed);
  void undo();
  void hint();
  void give_up();
  void show_best();
  void show_result();

  Puzzle puzzle_;
  bool coach_;
  service::WordSource source_;
  Referee referee_;
  service::Context* context_;
  Console* console_;

  Ladder ladder_;
  std::vector<std::size_t> steps_left_;  ///< From each word of `ladder_`.
  std::size_t hints_here_ = 0;           ///< Given at the word where the player stands.
  std::size_t hints_ = 0;
  std::size_t undos_ = 0;
  bool left_ = false;
};

}  // namespace ladder::app
