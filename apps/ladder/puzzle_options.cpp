#include "puzzle_options.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <random>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "report/wording.hpp"

namespace ladder::app {
namespace {

std::string today() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  std::array<char, 16> date{};
  return {date.data(), std::strftime(date.data(), date.size(), "%Y-%m-%d", &local)};
}

/// Short enough to type, and exact in any reader of JSON.
std::uint64_t fresh_seed() { return std::random_device()() % 1'000'000'000; }

}  // namespace

std::vector<Option> with_puzzle_options(std::vector<Option> own) {
  own.insert(
      own.begin(),
      {{"--letters", "N", "Letters in each end. Default: 4, if the list suits it"},
       {"--steps", "N", "Par: the fewest steps. Default: 5, or fewer if no puzzle has 5"},
       {"--seed", "N", "The same seed gives the same puzzles. Default: a new one; 0 with --daily"},
       {"--daily", "DATE", "That day's puzzle: YYYY-MM-DD, or today"},
       {"--unique", "", "Only puzzles with exactly one shortest ladder in the whole list"},
       {"--difficulty",
        "GRADE",
        "Only puzzles of this grade, by a heuristic",
        {"easy", "medium", "hard"}},
       {"--from", "WORD", "Fix the first word"},
       {"--to", "WORD", "Fix the last word"},
       {"--level", "N", "Words of the built-in list are familiar up to this level. Default: 35"},
       {"--familiar", "N", "The N commonest words are familiar. Default for your list: half"}});
  return own;
}

PuzzleRequest puzzle_request(const Arguments& arguments, const WordSource& source,
                             std::string_view dashes) {
  const auto name = [&](std::string_view option) { return std::string(dashes).append(option); };
  const auto given = [&](std::string_view option) {
    return arguments.has(name(option)) ? std::optional(arguments.text(name(option))) : std::nullopt;
  };
  const auto end = [&](std::string_view option) -> std::optional<std::string> {
    const auto typed = given(option);
    if (!typed) return std::nullopt;
    std::string word = source.word(*typed);
    if (!source.lexicon().contains(word)) {
      fail(Error::Kind::usage, "{}; a puzzle's ends must be listed, so choose another",
           source.why_unlisted(word));
    }
    if (std::binary_search(source.avoid().begin(), source.avoid().end(), word)) {
      fail(Error::Kind::usage, "the word for {} is one of those to avoid; give another",
           name(option));
    }
    return word;
  };

  PuzzleRequest request{.letters = arguments.number(name("letters"), 1, max_word_letters),
                        .steps = arguments.number(name("steps"), 1, max_words),
                        .unique = arguments.has(name("unique")),
                        .from = end("from"),
                        .to = end("to"),
                        .familiar = arguments.number(name("familiar"), 1, max_words),
                        .daily = given("daily")};
  if (const auto grade = given("difficulty")) request.grade = parse_grade(*grade);
  if (const auto level = arguments.number(name("level"), 1, 255))
    request.level = static_cast<int>(*level);
  if (request.daily == "today") request.daily = today();
  request.seed = arguments.number(name("seed")).value_or(request.daily ? 0 : fresh_seed());
  return request;
}

std::string shortfall(const Pack& pack) {
  const std::size_t found = pack.puzzles.size();
  const PuzzleRequest& request = pack.request;
  std::string text = found == 0
                         ? "no such puzzle exists"
                         : fmt::format("only {} exist{}, of the {} asked for",
                                       report::counted(found, "such puzzle"), found == 1 ? "s" : "",
                                       report::with_commas(request.number));
  if (!request.exclude.empty()) text += ", apart from those excluded";
  text += request.from || request.to ? "; try other words or --steps"
                                     : "; try other --letters or --steps";
  if (request.level) text += ", or a higher --level";
  if (request.familiar) text += ", or a higher --familiar";
  return text;
}

}  // namespace ladder::app
