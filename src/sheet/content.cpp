#include "sheet/content.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "api/steps.hpp"
#include "base/message.hpp"
#include "base/random.hpp"
#include "text/unicode.hpp"

namespace ladder::sheet {
namespace {

Message instruction(std::string_view before, const std::string& word) {
  const Step step = step_between(before, word);
  if (step.edit == Edit::add) return {"sheet.add"};
  if (step.edit == Edit::drop) return {"sheet.drop"};
  if (step.edit == Edit::anagram) return {"sheet.rearrange"};
  const std::size_t place = step.position;
  const std::size_t letters = text::count_letters(word);
  if (place == 0) return {"sheet.change_first"};
  if (place + 1 == letters) return {"sheet.change_last"};
  if (2 * place + 1 == letters) return {"sheet.change_middle"};
  if (place == 1) return {"sheet.change_second"};
  if (place == 2) return {"sheet.change_third"};
  if (place == 3) return {"sheet.change_fourth"};
  return {"sheet.change_other", {{"place", place + 1}}};
}

/// Up to `count` letters of `word` in their places. The one that the step changes is never given.
std::vector<std::string> some_letters(std::string_view before, std::string_view word,
                                      std::size_t count, Random& random) {
  const std::vector<std::string_view> letters = letters_of(word);
  std::vector<std::size_t> places(letters.size());
  std::iota(places.begin(), places.end(), 0);
  std::erase(places, std::min(text::first_change(before, word), letters.size() - 1));
  random.shuffle(places);
  places.resize(std::min(places.size(), count));
  std::vector<std::string> given(letters.size());
  for (const std::size_t place : places) given[place] = letters[place];
  return given;
}

bool is_clued(const Puzzle& puzzle) {
  return std::ranges::any_of(puzzle.clues, [](const auto& clue) { return clue && !clue->empty(); });
}

std::vector<Rung> rungs_of(const Puzzle& puzzle, Moves moves, const Options& options,
                           const Wording& say) {
  const bool hides_lengths = moves.add_drop && !is_clued(puzzle) && !options.has_instructions &&
                             options.filled_letters == 0;
  Random random(puzzle.answer.size());  // So that a puzzle prints the same wherever it stands.
  std::vector<Rung> rungs(puzzle.answer.size());
  for (std::size_t at = 0; at < rungs.size(); ++at) {
    Rung& rung = rungs[at];
    const std::string& word = puzzle.answer[at];
    if (at == 0 || at + 1 == rungs.size()) {
      rung.kind = Rung::Kind::end;
      for (const std::string_view letter : letters_of(word)) rung.letters.emplace_back(letter);
      continue;
    }
    const std::string& before = puzzle.answer[at - 1];
    rung.kind = hides_lengths ? Rung::Kind::line : Rung::Kind::boxes;
    rung.letters = some_letters(before, word, options.filled_letters, random);
    if (options.has_instructions) rung.instruction = say(instruction(before, word));
    if (at < puzzle.clues.size()) rung.clue = puzzle.clues[at].value_or("");
  }
  return rungs;
}

std::string word_bank(const Puzzle& puzzle, const Wording& say) {
  std::vector<std::string> words(puzzle.answer.begin() + 1, puzzle.answer.end() - 1);
  if (words.empty()) return "";
  std::ranges::sort(words);
  return say({"sheet.word_bank", {{"words", fmt::format("{}", fmt::join(words, " · "))}}});
}

/// Tells a solver whose ladder differs from the answer that it may still be right.
std::string answer_note(const Puzzle& puzzle, const Wording& say) {
  if (is_clued(puzzle)) return "";
  if (puzzle.has_two_pars()) return say({"sheet.shorter", {{"n", puzzle.fit_steps}}});
  if (puzzle.answer.size() != puzzle.ladder.size()) return "";
  return say({"sheet.shortest", {{"n", puzzle.count}}});
}

std::string rule(const Content& content, Moves moves, const Wording& say) {
  std::vector<std::string> rules;
  if (moves.change) rules.push_back(say({"sheet.may_change"}));
  if (moves.add_drop) rules.push_back(say({"sheet.may_add_drop"}));
  if (moves.anagram) rules.push_back(say({"sheet.may_rearrange"}));
  const std::string any = fmt::format("{}", fmt::join(rules, say({"sheet.or"})));
  if (content.has_clues) return say({"sheet.clued_rule", {{"moves", any}}});
  return say({"sheet.rule", {{"moves", any}}});
}

/// Whether the words are Chinese, and so made of characters and not of letters.
bool has_characters(const Pack& pack) {
  if (pack.puzzles.empty()) return false;
  std::string_view word = pack.puzzles.front().from;
  const char32_t first = text::take_code_point(word);
  return first >= U'\u3400' && first <= U'\u9fff';
}

Message grade_name(Grade grade) {
  if (grade == Grade::easy) return {"sheet.easy"};
  return grade == Grade::medium ? Message("sheet.medium") : Message("sheet.hard");
}

}  // namespace

Content content_of(const Pack& pack, const Options& options) {
  const Wording say{.language = options.language,
                    .variant = has_characters(pack) ? "characters" : ""};
  Content content{.title = pack.title.value_or(say({"sheet.title"})),
                  .rule = {},
                  .name_label = say({"sheet.name"}),
                  .answers_heading = say({"sheet.answers"}),
                  .is_for_children = pack.request.audience == Audience::children};
  for (const Puzzle& puzzle : pack.puzzles) {
    const std::size_t number = content.cards.size() + 1;
    // Grades and notes are about finding a shortest ladder, which is not what a class, or a
    // setter's longer ladder, asks for.
    const bool asks_for_shortest = !content.is_for_children && !options.has_instructions &&
                                   (!puzzle.has_two_pars() || puzzle.answer == puzzle.everyday);
    std::string details =
        puzzle.date.value_or(say({"sheet.steps", {{"n", puzzle.answer.size() - 1}}}));
    if (asks_for_shortest) details += " · " + say(grade_name(puzzle.grade));
    content.cards.push_back({
        .heading = fmt::format("{}.{}", number, puzzle.title ? " " + *puzzle.title : ""),
        .details = std::move(details),
        .rungs = rungs_of(puzzle, pack.moves, options, say),
        .word_bank = options.has_word_bank ? word_bank(puzzle, say) : "",
        .answer = fmt::format("{}", fmt::join(puzzle.answer, " → ")),
        .answer_note = asks_for_shortest ? answer_note(puzzle, say) : "",
    });
    content.has_clues |= options.has_instructions || is_clued(puzzle);
  }
  content.rule = rule(content, pack.moves, say);
  return content;
}

}  // namespace ladder::sheet
