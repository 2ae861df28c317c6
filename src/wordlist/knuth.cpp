// words.dat of Knuth's Stanford GraphBase. A line such as "abase+,,,,3" has five letters, a class
// (* common, + advanced, a space unusual), and up to seven counts from different collections.

#include <array>

#include "text/unicode.hpp"
#include "wordlist/layouts.hpp"
#include "wordlist/number.hpp"

namespace ladder::wordlist {
namespace {

constexpr std::size_t word_letters = 5;

/// The GraphBase's default weighting of what follows a word. Nothing if that is malformed.
std::optional<double> weigh(std::string_view facts) {
  if (facts.empty()) return 0;
  if (!contains("*+ ", facts.substr(0, 1))) return {};
  double weight = facts[0] == '*' ? 100 : facts[0] == '+' ? 10 : 0;
  for (const double factor : std::array<double, 7>{4, 2, 2, 1, 1, 1, 1}) {
    facts.remove_prefix(1);
    weight += factor * parse_number(take_while(facts, is_digit), DecimalMark::point).value_or(0);
    if (facts.empty()) return weight;
    if (facts[0] != ',') break;
  }
  return {};
}

}  // namespace

void read_knuth(EntrySink& sink) {
  constexpr std::size_t longest_line = 80;
  for (std::string_view rest = sink.document().text; !rest.empty();) {
    const std::string_view line = trim(take_line(rest));
    if (line.empty() || line.starts_with('*')) continue;
    std::string_view facts = line;
    const std::string_view word = take_while(facts, is_letter);
    const std::optional<double> weight = weigh(facts);
    if (word.size() != word_letters || line.size() > longest_line || !weight) {
      refuse({"not_knuth", "{place}: {line} is not a line of Knuth's words.dat; {remedy}",
              sink.document().locate(line.data()), text::quote(line),
              sink.document().try_another_format()});
    }
    sink.add(word, line.data(), weight);
  }
}

}  // namespace ladder::wordlist
