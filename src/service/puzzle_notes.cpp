#include "service/puzzle_notes.hpp"

#include "format/phrases.hpp"
#include "text/unicode.hpp"

namespace ladder::service {
namespace {

/// The options that narrow a request, and what to do with each.
Message ways_to_widen(const PuzzleRequest& request) {
  Message remedy = request.from || request.to || !request.ends.empty()
                       ? Message("try_other_ends", "try other words or {--steps}")
                       : Message("try_other_size", "try other {--letters} or {--steps}");
  const auto or_without = [&](bool is_given, std::string_view parameter) {
    if (!is_given) return;
    remedy = {"or_without", "{remedy}, or leave out {parameter}", remedy,
              Message::mention(parameter)};
  };
  or_without(request.grade.has_value(), "difficulty");
  or_without(request.unique, "unique");
  or_without(request.related, "related");
  if (request.related || !(request.level || request.familiar)) return remedy;
  return {"or_more_words", "{remedy}, or give a higher {parameter}", remedy,
          Message::mention(request.level ? "level" : "familiar")};
}

Message unlisted_end(const std::string& word, const WordSource& source, const Door& door) {
  if (source.avoids(word)) return {"end_avoided", "{word} is a word to avoid", text::quote(word)};
  const std::vector<std::string> near = source.suggestions(word, door);
  if (near.empty()) return source.why_unlisted(word);
  return {"perhaps", "{why} (perhaps {words})", source.why_unlisted(word),
          format::comma_list(near)};
}

Message obstacle_text(const Rejection& rejection, const WordSource& source, const Door& door) {
  const Puzzle& puzzle = rejection.puzzle;
  switch (rejection.obstacle) {
    case Obstacle::from_not_in_list:
      return unlisted_end(puzzle.from, source, door);
    case Obstacle::to_not_in_list:
      return unlisted_end(puzzle.to, source, door);
    case Obstacle::equal_ends:
      return {"pair_equal", "its ends are the same word"};
    case Obstacle::different_lengths:
      return {"pair_lengths", "its ends differ in length, which needs {--moves change,add-drop}"};
    case Obstacle::repeated:
      return puzzle.date ? Message("pair_date_taken", "an earlier pair has its date")
                         : Message("pair_repeated", "it came earlier");
    case Obstacle::excluded:
      return {"pair_excluded", "{--exclude} leaves it out"};
    case Obstacle::other_letters:
      return {"pair_letters", "its ends do not have the {--letters} asked for"};
    case Obstacle::other_steps:
      return {"pair_steps", "its par is {par}, not the {--steps} asked for", puzzle.steps};
    case Obstacle::not_unique:
      return {"pair_not_unique", "it has {ladders}, and {--unique} asks for one",
              format::ladder_count(puzzle.count)};
    case Obstacle::other_grade:
      return {"pair_grade", "it is {grade}, not the {--difficulty} asked for",
              to_string(puzzle.grade)};
    case Obstacle::not_connected:
      break;
  }
  return {"pair_not_connected", "no ladder joins its ends"};
}

}  // namespace

Message shortfall(const Pack& pack, std::size_t asked) {
  const std::size_t found = pack.puzzles.size();
  const PuzzleRequest& request = pack.request;
  if (!request.pairs.empty()) {
    return {"few_pairs", "{found} of {asked} could be set", format::with_commas(found),
            format::counted(asked, "puzzle")};
  }
  Message cause = found == 0
                      ? Message("no_puzzle", "no such puzzle exists")
                      : Message("few_puzzles", "only {puzzles} {exist}, of the {asked} asked for",
                                format::counted(found, "such puzzle"),
                                found == 1 ? "exists" : "exist", format::with_commas(asked));
  if (!request.exclude.empty())
    cause = {"but_excluded", "{cause}, apart from those excluded", cause};
  if (request.from && request.to) return cause;
  return {"shortfall", "{cause}; {remedy}", cause, ways_to_widen(request)};
}

Message why_rejected(const Rejection& rejection, const WordSource& source, const Door& door) {
  const Puzzle& puzzle = rejection.puzzle;
  return {"pair_rejected",
          "{place}, {from} → {to}, cannot be set: {why}",
          puzzle.date ? Message("pair_of_day", "the pair for {date}", *puzzle.date)
                      : Message("pair_number", "pair {number}", rejection.position + 1),
          puzzle.from,
          puzzle.to,
          obstacle_text(rejection, source, door)};
}

}  // namespace ladder::service
