#include "command.hpp"

namespace ladder::app {

// Each is defined in commands/, in the file of its name.
Command solve_command();
Command hint_command();
Command check_command();
Command play_command();
Command puzzle_command();
Command explain_command();
Command serve_command();
Command lock_command();
Command neighbors_command();
Command words_command();
Command stats_command();
Command batch_command();
Command export_command();

std::vector<Command> all_commands() {
  return {solve_command(),     hint_command(),    check_command(), play_command(),
          puzzle_command(),    explain_command(), serve_command(), lock_command(),
          neighbors_command(), words_command(),   stats_command(), batch_command(),
          export_command()};
}

std::vector<Option> general_options() {
  return {{"--json", "", "Write JSON, and nothing else, to stdout"},
          {"--threads", "N", "Default: every core. It never changes a result"}};
}

}  // namespace ladder::app
