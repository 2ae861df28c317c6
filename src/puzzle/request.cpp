#include "puzzle/request.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "english/english.hpp"
#include "text/unicode.hpp"

namespace ladder::puzzle {
namespace {

constexpr std::size_t most_puzzles = 1'000'000;
constexpr int usual_level = 35;
constexpr std::size_t most_familiar = 40'000;
constexpr std::size_t usual_letters = 4;

template <class Number>
void require_within(std::string_view name, std::optional<Number> value, Number most) {
  if (!value || (*value >= 1 && *value <= most)) return;
  fail(Error::Kind::usage,
       Message("puzzle_option_out_of_range",
               "{name} cannot be {value}; give a whole number from 1 to {most}", name, *value, most)
           .about(name));
}

void resolve_familiarity(PuzzleRequest& request, const lexicon::WordTable& table) {
  if (request.level && request.familiar) {
    fail(Error::Kind::usage,
         Message("level_and_familiar",
                 "level and familiar both say which words are familiar; give only one")
             .about("level"));
  }
  if (request.level && !table.is_graded()) {
    fail(Error::Kind::usage,
         Message("list_has_no_levels",
                 "this list has no levels; leave level out, or give familiar instead")
             .about("level"));
  }
  if (request.familiar && !table.has_familiarity()) {
    fail(Error::Kind::usage,
         Message(
             "familiar_needs_counts",
             "this list has no counts, so all its words are equally familiar; leave familiar out")
             .about("familiar"));
  }
  if (request.level || request.familiar) return;
  if (table.is_graded()) {
    request.level = usual_level;
  } else if (table.has_familiarity()) {
    request.familiar = std::min(most_familiar, (table.size() + 1) / 2);
  }
}

std::size_t default_letters(const lexicon::WordTable& table, const Familiarity& is_familiar) {
  std::vector<std::size_t> words(usual_letters + 1);
  for (const WordId id : table.ids()) {
    if (!is_familiar(id)) continue;
    if (table.letters(id) >= words.size()) words.resize(table.letters(id) + 1);
    ++words[table.letters(id)];
  }
  const auto commonest = std::max_element(words.begin(), words.end());
  return 10 * words[usual_letters] >= *commonest ? usual_letters : commonest - words.begin();
}

void resolve_end(std::string_view parameter, std::string& end, PuzzleRequest& request,
                 const detail::GraphIndex& index) {
  end = normalize(end, index.table().spelling());
  if (!index.table().find(end)) {
    fail(Error::Kind::usage,
         Message("fixed_end_unlisted", "{word} is not in the list; fix a listed word as an end",
                 text::quote(end))
             .about(parameter));
  }
  if (index.moves().add_drop && !(request.from && request.to && request.letters)) return;
  const std::size_t letters = text::count_letters(end);
  if (const std::size_t needed = request.letters.value_or(letters); needed != letters) {
    fail(Error::Kind::usage,
         Message("fixed_end_length",
                 "{word} has {letters} letters where {needed} are needed; change one or the other",
                 text::quote(end), letters, needed)
             .about(parameter));
  }
  request.letters = letters;
}

}  // namespace

bool is_delicate(const lexicon::WordTable& table, WordId id) {
  static const lexicon::WordTable delicate(english::delicate_columns, {}, nullptr);
  return table.is_graded() && delicate.find(table[id]);
}

PuzzleRequest resolve(PuzzleRequest request, const detail::GraphIndex& index) {
  require_within("letters", request.letters, max_word_letters);
  require_within("steps", request.steps, max_words);
  require_within("number", std::optional(request.number), most_puzzles);
  require_within("level", request.level, 255);
  require_within("familiar", request.familiar, max_words);
  if (request.daily && !request.exclude.empty()) {
    fail(Error::Kind::usage, Message("daily_and_exclude",
                                     "excluding pairs would move the daily puzzles to other days; "
                                     "leave out daily or exclude")
                                 .about("exclude"));
  }

  const lexicon::WordTable& table = index.table();
  resolve_familiarity(request, table);
  if (request.from) resolve_end("from", *request.from, request, index);
  if (request.to) resolve_end("to", *request.to, request, index);
  if (request.from && request.from == request.to) {
    fail(Error::Kind::usage, Message("equal_ends", "both ends are {word}; give two different words",
                                     text::quote(*request.from))
                                 .about("to"));
  }
  if (!request.letters && !request.from && !request.to) {
    request.letters = default_letters(table, Familiarity(table, request));
  }

  for (auto& [a, b] : request.exclude) {
    a = normalize(a, table.spelling());
    b = normalize(b, table.spelling());
    if (b < a) a.swap(b);
  }
  auto& pairs = request.exclude;
  std::sort(pairs.begin(), pairs.end());
  pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
  return request;
}

}  // namespace ladder::puzzle
