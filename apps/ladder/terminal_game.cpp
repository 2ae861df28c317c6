#include "terminal_game.hpp"

#include <fmt/format.h>

#include "format/phrases.hpp"
#include "service/check.hpp"
#include "text/unicode.hpp"

namespace ladder::app {
namespace {

using format::counted;
using format::on_one_line;

constexpr std::size_t most_ladders_shown = 5;

std::string_view trimmed(std::string_view line) {
  line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t\r")));
  return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

std::string where_to_look(const Step& step, std::string_view word) {
  if (step.edit == Edit::anagram) return "rearrange the letters";
  if (step.edit == Edit::add)
    return fmt::format("add a letter, to be letter {}", step.position + 1);
  return fmt::format("{} letter {}, the {}", to_string(step.edit), step.position + 1,
                     text::quote(letters_of(word)[step.position]));
}

/// Nearer, no nearer, further. Unlike emoji, these are in every font.
std::string_view mark(std::size_t left_before, std::size_t left_after) {
  if (left_after < left_before) return "●";
  return left_after == left_before ? "○" : "×";
}

}  // namespace

TerminalGame::TerminalGame(Puzzle puzzle, bool coach, service::WordSource source,
                           service::Context& context, Console& console)
    : puzzle_(std::move(puzzle)),
      coach_(coach),
      source_(std::move(source)),
      referee_(source_.graph(), {source_.avoid()}, context.door.control),
      context_(&context),
      console_(&console),
      ladder_{puzzle_.from},
      steps_left_{puzzle_.steps} {}

void TerminalGame::introduce() {
  console_->out().line("{}{} → {}. Par is {}; difficulty: {}.",
                       puzzle_.date ? *puzzle_.date + ": " : "", puzzle_.from, puzzle_.to,
                       counted(puzzle_.steps, "step"), to_string(puzzle_.grade));
  help();
}

void TerminalGame::help() {
  console_->out().line("At each step, {}. Type the next word, or /hint, /undo, /giveup or /quit.",
                       format::rule_text(source_.moves()));
}

std::string TerminalGame::prompt() const {
  return fmt::format("[{}/{} to {}] {} → ", ladder_.size() - 1, puzzle_.steps, puzzle_.to,
                     ladder_.back());
}

void TerminalGame::hear(std::string_view line) {
  line = trimmed(line);
  if (line.empty()) return;
  if (!text::is_utf8(line) || text::printable(line) != line) {
    return console_->out().line("{} is not a word.", text::quote(line));
  }
  if (line == "/hint" || line == "?") return hint();
  if (line == "/undo") return undo();
  if (line == "/giveup") return give_up();
  if (line == "/quit") {
    left_ = true;
  } else if (line.starts_with('/') && !source_.lexicon().contains(line)) {
    help();
  } else {
    move_to(line);
  }
}

void TerminalGame::move_to(std::string_view typed) {
  const Verdict verdict = referee_.check(Ladder{ladder_.back(), std::string(typed)});
  const std::string& word = verdict.ladder.back();
  if (!verdict.valid()) {
    const bool may_be_a_command =
        word == "hint" || word == "undo" || word == "quit" || word == "help";
    return console_->out().line("{}{}", explain_fault(verdict, source_, *context_),
                                may_be_a_command ? " For the command, type /" + word + "." : "");
  }
  // Every move can be taken back, so the goal is always within reach.
  const std::size_t left = referee_.hint(word, puzzle_.to).steps.value_or(0);
  const bool lost_ground = left >= steps_left_.back();
  const std::size_t best_total = ladder_.size() + left;
  const bool was_on_par = ladder_.size() - 1 + steps_left_.back() == puzzle_.steps;
  ladder_.push_back(word);
  steps_left_.push_back(left);
  hints_here_ = 0;
  if (won()) return show_result();
  if (coach_ && lost_ground) {
    console_->out().line("That move {}: the best you can do now is {}. /undo takes it back.",
                         was_on_par ? "lost par" : "lost more ground", counted(best_total, "step"));
  }
}

void TerminalGame::undo() {
  if (ladder_.size() == 1) return console_->out().line("There is nothing to undo.");
  ladder_.pop_back();
  steps_left_.pop_back();
  hints_here_ = 0;
  ++undos_;
}

void TerminalGame::hint() {
  const std::optional<Step> best = referee_.hint(ladder_.back(), puzzle_.to).best;
  if (!best) return;
  if (++hints_here_ <= 2) ++hints_;
  console_->out().line(
      "Hint: {}. {} left at best.",
      hints_here_ == 1 ? where_to_look(*best, ladder_.back()) : "try " + text::quote(best->word),
      counted(steps_left_.back(), "step"));
}

void TerminalGame::give_up() {
  left_ = true;
  show_best();
}

void TerminalGame::show_best() {
  io::Output& out = console_->out();
  out.line("\n{}:\n  {}", format::ladder_count(puzzle_.count), on_one_line(puzzle_.ladder));
  Ladders all = context_->solver(source_).ladders(puzzle_.from, puzzle_.to, {source_.avoid()});
  for (std::size_t shown = 1; const std::optional<Ladder> ladder = all.next();) {
    if (*ladder == puzzle_.ladder) continue;
    if (shown++ == most_ladders_shown)
      return out.line("  …and more, which `ladder solve --all` lists.");
    out.line("  {}", on_one_line(*ladder));
  }
}

void TerminalGame::show_result() {
  io::Output& out = console_->out();
  const std::size_t steps = ladder_.size() - 1;
  out.line("\nSolved in {}.\n  {}", format::against_par(steps, puzzle_.steps),
           on_one_line(ladder_));
  show_best();
  std::string marks;
  for (std::size_t at = 0; at < steps; ++at) marks += mark(steps_left_[at], steps_left_[at + 1]);
  out.line("\nTo share:\nladder{} · {}, par {} · {} · {}\n{}",
           puzzle_.date ? " " + *puzzle_.date : "", counted(steps, "step"), puzzle_.steps,
           counted(hints_, "hint"), counted(undos_, "undo"), marks);
}

}  // namespace ladder::app
