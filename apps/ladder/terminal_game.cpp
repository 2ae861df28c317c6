#include "terminal_game.hpp"

#include <fmt/format.h>

#include <set>

#include "format/pack.hpp"
#include "format/phrases.hpp"
#include "service/check.hpp"
#include "text/unicode.hpp"

namespace ladder::app {
namespace {

using format::counted;
using format::on_one_line;

constexpr std::size_t most_ladders_shown = 5;
/// Words of the built-in list up to this level need no explaining.
constexpr int plain_level = 20;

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

}  // namespace

TerminalGame::TerminalGame(const Pack& pack, bool coach, service::WordSource source,
                           service::Context& context, Console& console)
    : puzzle_(pack.puzzles.at(0)),
      title_(pack.title),
      coach_(coach),
      source_(std::move(source)),
      referee_(source_.graph(), {source_.avoid()}, context.door.control),
      everyday_referee_(
          Graph(familiar_words(source_.usable_graph(context.door).lexicon(), pack.request),
                source_.moves()),
          {.any_end = true}, context.door.control),
      context_(&context),
      console_(&console),
      ladder_{puzzle_.from},
      remaining_{{puzzle_.steps, par()}} {}

TerminalGame::Remaining TerminalGame::remaining_from(const std::string& word) {
  // Every move can be taken back, so the goal is always within reach.
  const std::size_t fewest = referee_.hint(word, puzzle_.to).steps.value_or(0);
  if (!puzzle_.has_two_pars()) return {fewest, fewest};
  return {fewest, everyday_referee_.hint(word, puzzle_.to).steps.value_or(fewest)};
}

// Unlike emoji, these are in every font.
std::string_view TerminalGame::mark(std::size_t step) const {
  const Remaining& before = remaining_[step];
  const Remaining& after = remaining_[step + 1];
  if (after.is_nearer_than(before)) return "●";
  return after.for_par == before.for_par ? "○" : "×";
}

std::string TerminalGame::score() const {
  const std::size_t steps = ladder_.size() - 1;
  if (!puzzle_.has_two_pars()) return format::against_par(steps, par());
  const std::string taken = counted(steps, "step");
  const std::string pars = format::two_pars(puzzle_);
  if (steps == par()) return fmt::format("{}: par {}", taken, pars);
  return fmt::format("{}: {} {} par {}", taken, std::max(steps, par()) - std::min(steps, par()),
                     steps < par() ? "under" : "over", pars);
}

void TerminalGame::introduce() {
  if (title_) console_->out().line("{}", *title_);
  console_->out().line(
      "{}{} → {}. Par is {}; difficulty: {}.", puzzle_.date ? *puzzle_.date + ": " : "",
      puzzle_.from, puzzle_.to,
      puzzle_.has_two_pars() ? format::two_pars(puzzle_) : counted(puzzle_.steps, "step"),
      to_string(puzzle_.grade));
  help();
}

void TerminalGame::help() {
  console_->out().line("At each step, {}. Type the next word, or /hint, /undo, /giveup or /quit.",
                       format::rule_text(source_.moves()));
}

std::string TerminalGame::prompt() const {
  return fmt::format("[{}/{} to {}] {} → ", ladder_.size() - 1, par(), puzzle_.to, ladder_.back());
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
  const Remaining before = remaining_.back();
  const Remaining left = remaining_.emplace_back(remaining_from(word));
  const bool was_on_par = ladder_.size() - 1 + before.for_par <= par();
  const std::size_t best_total = ladder_.size() + left.for_par;
  ladder_.push_back(word);
  hints_here_ = 0;
  if (won()) return show_result();
  if (coach_ && !left.is_nearer_than(before) && best_total > par()) {
    console_->out().line("That move {}: the best you can do now is {}{}. /undo takes it back.",
                         was_on_par ? "lost par" : "lost more ground", counted(best_total, "step"),
                         left.for_par > left.fewest ? " with everyday words" : "");
  }
}

void TerminalGame::undo() {
  if (ladder_.size() == 1) return console_->out().line("There is nothing to undo.");
  ladder_.pop_back();
  remaining_.pop_back();
  hints_here_ = 0;
  ++undos_;
}

void TerminalGame::hint() {
  Hint way = everyday_referee_.hint(ladder_.back(), puzzle_.to);
  if (!way.best) way = referee_.hint(ladder_.back(), puzzle_.to);
  if (!way.best) return;
  if (++hints_here_ <= 2) ++hints_;
  const std::size_t left = way.steps.value_or(0);
  console_->out().line("Hint: {}. {} left {}.",
                       hints_here_ == 1 ? where_to_look(*way.best, ladder_.back())
                                        : "try " + text::quote(way.best->word),
                       counted(left, "step"),
                       left > remaining_.back().fewest ? "with everyday words" : "at best");
}

void TerminalGame::give_up() {
  left_ = true;
  show_best();
  explain_words();
}

void TerminalGame::show_best() {
  io::Output& out = console_->out();
  if (puzzle_.has_two_pars()) {
    out.line("\nWith everyday words:\n  {}", on_one_line(puzzle_.everyday));
  }
  out.line("\n{}:\n  {}", format::ladder_count(puzzle_.count), on_one_line(puzzle_.ladder));
  Ladders all = context_->solver(source_).ladders(puzzle_.from, puzzle_.to, {source_.avoid()});
  for (std::size_t shown = 1; const std::optional<Ladder> ladder = all.next();) {
    if (*ladder == puzzle_.ladder) continue;
    if (shown++ == most_ladders_shown)
      return out.line("  …and more, which `ladder solve --all` lists.");
    out.line("  {}", on_one_line(*ladder));
  }
}

void TerminalGame::explain_words() {
  const Lexicon& lexicon = source_.lexicon();
  std::set<std::string_view> explained;
  for (const Ladder* answer : {&puzzle_.everyday, &puzzle_.ladder}) {
    for (const std::string& word : *answer) {
      // Only the built-in list has levels, and only its words are known to be English.
      const auto index = lexicon.find(word);
      if (!index || lexicon.level(*index) <= plain_level) continue;
      const auto meaning = context_->meanings().find(word);
      if (!meaning || !explained.insert(word).second) continue;
      console_->out().line("{}{}: {}", explained.size() == 1 ? "\n" : "", word, *meaning);
    }
  }
}

void TerminalGame::show_result() {
  io::Output& out = console_->out();
  const std::size_t steps = ladder_.size() - 1;
  out.line("\nSolved in {}.\n  {}", score(), on_one_line(ladder_));
  show_best();
  explain_words();
  std::string marks;
  for (std::size_t step = 0; step < steps; ++step) marks += mark(step);
  out.line("\nTo share:\nladder{} · {}, par {} · {} · {}\n{}",
           puzzle_.date ? " " + *puzzle_.date : "", counted(steps, "step"),
           puzzle_.has_two_pars() ? format::two_pars(puzzle_) : std::to_string(par()),
           counted(hints_, "hint"), counted(undos_, "undo"), marks);
}

}  // namespace ladder::app
