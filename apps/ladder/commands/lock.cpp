#include <algorithm>

#include <ladder/lock.hpp>

#include "ladder_text.hpp"
#include "solution_output.hpp"

namespace ladder::app {
namespace {

std::string codes(std::size_t island) {
  return island > 0 ? counted(island, "code") : "over a million codes";
}

Exit run(const Arguments& arguments, Console& console) {
  const SolutionOutput output(arguments);
  const std::string target = arguments.text("TARGET");
  const std::string start = arguments.text("--start", std::string(target.size(), '0'));
  const std::vector<std::string> dead_ends = avoided_words(arguments, console);
  const Lock lock(target.size(), dead_ends);

  const auto explain_gap = [&](const Gap& gap) {
    if (gap.reason == Reason::end_avoided) {
      const bool first = std::binary_search(dead_ends.begin(), dead_ends.end(), start);
      return fmt::format("{} is a dead end.", first ? start : target);
    }
    return fmt::format("Dead ends part them: {} is on an island of {}, and {} on one of {}.", start,
                       codes(gap.from_island), target, codes(gap.to_island));
  };
  const Control& control = console.control();
  return output.print({.answer = lock.solve(start, target, control)},
                      {.count = [&] { return lock.count(start, target, control); },
                       .ladders = [&] { return lock.ladders(start, target, control); },
                       .explain = explain_gap},
                      console);
}

}  // namespace

Command lock_command() {
  return {.name = "lock",
          .summary = "Open a combination lock, one notch a step",
          .example = "ladder lock 0202 --avoid 0201,0101,0102,1212,2002",
          .operands = {{"TARGET", "The code to reach: a digit for each wheel, up to 8"}},
          .options = with_listing_options({
              {"--start", "CODE", "The code to start from. Default: all zeros"},
              {"--avoid", "A,B", "Dead ends: codes that the lock may never show", {}, true},
              {"--avoid-file", "FILE", "A file of dead ends", {}, true},
          }),
          .takes_word_list = false,
          .run = run};
}

}  // namespace ladder::app
