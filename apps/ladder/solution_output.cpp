#include "solution_output.hpp"

#include "base/fail.hpp"
#include "ladder_text.hpp"
#include "text/unicode.hpp"

namespace ladder::app {
namespace {

constexpr std::size_t default_json_limit = 10'000;

std::string shortest_ladders(const report::Solution& solution) {
  const std::string count = solution.count.value_or("0");
  return fmt::format("{} shortest ladder{}", count, count == "1" ? "" : "s");
}

}  // namespace

Cost cost_named(std::string_view name) {
  if (name == "steps") return Cost::steps;
  if (name == "rarity") return Cost::rarity;
  if (name == "alphabet") return Cost::alphabet;
  fail(Error::Kind::usage, "cost cannot be {}; choose steps, rarity or alphabet",
       text::quote(name));
}

std::vector<Option> with_listing_options(std::vector<Option> options) {
  options.insert(
      options.begin(),
      {{"--count", "", "Also count the shortest ladders"},
       {"--all", "", "List every shortest ladder, in order"},
       {"--limit", "N", "With --all: stop after N. Default: 10000 with --json, else none"}});
  return options;
}

SolutionOutput::SolutionOutput(const Arguments& arguments)
    : json_(arguments.has("--json")),
      count_(arguments.has("--count")),
      all_(arguments.has("--all")),
      limit_(arguments.number("--limit").value_or(json_ ? default_json_limit : SIZE_MAX)) {
  if (arguments.has("--limit") && !all_) {
    fail(Error::Kind::usage, "--limit cuts the list that --all gives; add --all");
  }
}

Exit SolutionOutput::print(report::Solution solution, const Extras& extras,
                           Console& console) const {
  const Answer& answer = solution.answer;
  if (count_ || all_) solution.count = answer.found() ? extras.count() : "0";
  Ladders ladders = all_ && answer.found() ? extras.ladders() : Ladders();

  if (json_ && all_) {
    report::write_solution_json(solution, std::move(ladders), limit_, console.out().sink());
    console.out().write("\n");
  } else if (json_) {
    console.out().line("{}", report::solution_json(solution));
  } else if (answer.gap) {
    console.out().line("No ladder from {} to {}. {}", answer.from, answer.to,
                       extras.explain(*answer.gap));
  } else if (all_) {
    print_all(solution, std::move(ladders), console);
  } else {
    print_ladder(console, answer.ladder);
    if (solution.with_cost) console.out().line("cost {}", answer.cost);
    if (count_) console.out().line("{}", shortest_ladders(solution));
  }
  return answer.found() ? Exit::yes : Exit::no;
}

/// The count comes first, because the list may never end.
void SolutionOutput::print_all(const report::Solution& solution, Ladders ladders,
                               Console& console) const {
  Output& out = console.out();
  out.line("{} of {}", shortest_ladders(solution),
           steps_and_length(solution.answer.ladder.size() - 1));
  std::optional<Ladder> ladder = ladders.next();
  for (std::size_t given = 0; ladder && given < limit_; ++given, ladder = ladders.next()) {
    out.line("{}", on_one_line(*ladder));
  }
  if (ladder) out.line("(stopped at --limit {})", limit_);
}

}  // namespace ladder::app
