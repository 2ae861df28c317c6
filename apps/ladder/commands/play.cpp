#include <unistd.h>

#include <cstdio>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "command.hpp"
#include "service/puzzle.hpp"
#include "terminal_game.hpp"
#include "text/unicode.hpp"

namespace ladder::app {
namespace {

struct PlayRequest {
  service::PuzzleChoice choice;
  bool coach = false;
  service::ListRequest list;

  void declare(service::Table& table) {
    choice.declare(table);
    table.flag(coach, "coach", "Say so when a move loses par");
    list.declare(table);
  }
};

/// Nothing at the end of input.
std::optional<std::string> read_line() {
  std::string line;
  for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
    if (byte == EOF) return line.empty() ? std::nullopt : std::optional(line);
    if (line.size() == max_word_bytes) {
      fail(Error::Kind::limit,
           {"move_too_long", "a line of input is over 1 MiB; give one word a line"});
    }
    line.push_back(static_cast<char>(byte));
  }
  return line;
}

Exit run(Session& session) {
  Console& console = session.console;
  const auto request = session.read<PlayRequest>();
  const service::WordSource source = session.context.select(request.list);
  const Pack pack = make_puzzles(source.usable_graph(), request.choice.request_for(source),
                                 session.context.door.control);
  if (pack.puzzles.empty()) {
    console.note(service::shortfall(pack));
    return Exit::no;
  }
  if (!request.choice.seed && !pack.request.daily && !(pack.request.from && pack.request.to)) {
    console.note({"seed_of_game", "{seed} gives this puzzle again",
                  Message::mention("seed", std::to_string(pack.request.seed))});
  }

  TerminalGame game(pack.puzzles[0], request.coach, source, session.context, console);
  game.introduce();
  while (!game.over()) {
    console.out().write(game.prompt());
    console.out().flush();
    const std::optional<std::string> line = read_line();
    if (!line) {
      console.out().line("\nThe game ends unfinished.");
      break;
    }
    // A terminal has shown what was typed; a pipe has not.
    if (isatty(STDIN_FILENO) == 0)
      console.out().line("{}", text::printable(line->substr(0, line->find('\r'))));
    game.hear(*line);
  }
  return game.won() ? Exit::yes : Exit::no;
}

}  // namespace

Command play_command() {
  Command play("play", "Play a puzzle in the terminal", "ladder play --daily today",
               service::parameters_of<PlayRequest>(), run);
  std::erase_if(play.options, [](const Parameter& option) { return option.name == "json"; });
  play.reads_standard_input = true;
  return play;
}

}  // namespace ladder::app
