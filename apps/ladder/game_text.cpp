#include "game_text.hpp"

#include "ladder_text.hpp"
#include "report/pack.hpp"
#include "text/unicode.hpp"

namespace ladder::app {

std::string explain(const Verdict& verdict, const WordSource& source) {
  if (!verdict.fault) return "";
  const std::string& word = verdict.ladder[verdict.position];
  const std::string quoted = text::quote(word);
  if (verdict.fault == Fault::avoided) return quoted + " is one of the words to avoid.";
  if (verdict.fault == Fault::not_in_list) return source.why_unlisted(word) + ".";

  const std::string& before = verdict.ladder[verdict.position - 1];
  if (verdict.fault == Fault::different_lengths) {
    return fmt::format("{} has {} and {} has {}.", quoted,
                       counted(text::count_letters(word), "letter"), text::quote(before),
                       text::count_letters(before));
  }
  const std::string fault = word == before ? "is the same as the word before"
                                           : "is not one step from " + text::quote(before);
  return fmt::format("{} {}: a step must {}.", quoted, fault, report::rule_text(source.moves()));
}

std::string against_par(std::size_t steps, std::size_t par) {
  if (steps == par) return counted(steps, "step") + ": par, the fewest possible";
  return fmt::format("{}: {} over par {}", counted(steps, "step"), steps - par, par);
}

}  // namespace ladder::app
