#include "command.hpp"
#include "line_reader.hpp"
#include "service/puzzle.hpp"
#include "terminal_game.hpp"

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
  LineReader reader(console);
  while (!game.over()) {
    const std::optional<std::string> line = reader.read(game.prompt());
    if (!line) {
      console.out().line("\nThe game ends unfinished.");
      break;
    }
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
