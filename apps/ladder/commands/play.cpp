#include <unistd.h>

#include <cstdio>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "puzzle_options.hpp"
#include "terminal_game.hpp"
#include "text/unicode.hpp"

namespace ladder::app {
namespace {

void check_combination(const Arguments& arguments) {
  if (arguments.has("--json")) {
    fail(Error::Kind::usage,
         "play talks to a person and writes no JSON; use puzzle, check and hint with --json");
  }
  for (const char* option : {"--dict", "--avoid-file"}) {
    for (const std::string& path : arguments.all(option)) {
      if (path != "-") continue;
      fail(Error::Kind::usage, "play reads your moves from standard input; give {} a file", option);
    }
  }
}

/// Nothing at the end of input.
std::optional<std::string> read_line() {
  std::string line;
  for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
    if (byte == EOF) return line.empty() ? std::nullopt : std::optional(line);
    if (line.size() == max_word_bytes) {
      fail(Error::Kind::limit, "a line of input is over 1 MiB; give one word a line");
    }
    line.push_back(static_cast<char>(byte));
  }
  return line;
}

Exit run(const Arguments& arguments, Console& console) {
  check_combination(arguments);
  const WordSource source(arguments, console);
  const Pack pack =
      make_puzzles(source.usable_graph(), puzzle_request(arguments, source), console.control());
  if (pack.puzzles.empty()) {
    console.note(shortfall(pack));
    return Exit::no;
  }
  if (!arguments.has("--seed") && !pack.request.daily && !(pack.request.from && pack.request.to)) {
    console.note(fmt::format("--seed {} gives this puzzle again", pack.request.seed));
  }

  TerminalGame game(pack.puzzles[0], arguments.has("--coach"), source.graph(), source, console);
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
  return {.name = "play",
          .summary = "Play a puzzle in the terminal",
          .example = "ladder play --daily today",
          .options = with_puzzle_options({{"--coach", "", "Say so when a move loses par"}}),
          .run = run};
}

}  // namespace ladder::app
