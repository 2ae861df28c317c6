#include "service/puzzle.hpp"

#include <array>
#include <ctime>
#include <random>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "format/pack.hpp"
#include "format/phrases.hpp"
#include "service/question.hpp"
#include "wordlist/pack_reader.hpp"

namespace ladder::service {
namespace {

std::string today() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  std::array<char, 16> date{};
  return {date.data(), std::strftime(date.data(), date.size(), "%Y-%m-%d", &local)};
}

/// Short enough to type, and exact in any reader of JSON.
std::uint64_t new_seed() { return std::random_device()() % 1'000'000'000; }

std::optional<std::string> fixed_end(const std::optional<std::string>& given,
                                     std::string_view parameter, const WordSource& source) {
  if (!given) return std::nullopt;
  std::string word = source.normalize(*given);
  if (!source.lexicon().contains(word)) {
    fail(Error::Kind::usage,
         Message("puzzle_end_unlisted", "{why}; a puzzle's ends must be listed, so choose another",
                 source.why_unlisted(word))
             .about(parameter));
  }
  if (source.avoids(word)) {
    fail(Error::Kind::usage,
         {"puzzle_end_avoided", "the word for {parameter} is one of those to avoid; give another",
          Message::mention(parameter)});
  }
  return word;
}

struct PackRequest {
  PuzzleChoice choice;
  std::optional<std::uint64_t> number;
  std::vector<std::string> exclude;
  std::optional<std::string> form;
  ListRequest list;

  void declare(Table& table) {
    choice.declare(table);
    table.number(number, "number", "How many; with --daily, for that many days. Default: 1",
                 {1, 1'000'000, 1'000});
    table.files(exclude, "exclude", "Leave out the pairs of an earlier pack. Repeat for more");
    table.choice(form, "format", "FORM",
                 "html is a worksheet. Default: by the --output name, or text",
                 {"text", "json", "csv", "html"});
    list.declare(table);
  }
};

void write_options(JsonWriter& json, const Pack& pack) {
  const PuzzleRequest& request = pack.request;
  json.field("letters", request.letters);
  json.field("steps", request.steps);
  json.field("number", request.number);
  json.field("moves", to_string(pack.moves));
  json.field("unique", request.unique);
  if (request.grade) json.field("difficulty", to_string(*request.grade));
  if (request.from) json.field("from", request.from);
  if (request.to) json.field("to", request.to);
  if (request.level) json.field("level", request.level);
  if (request.familiar) json.field("familiar", request.familiar);
  if (request.daily) json.field("daily", request.daily);
  if (!request.exclude.empty()) json.field("excluded", format::excluded_fingerprint(request));
}

void write_puzzle(JsonWriter& json, const Puzzle& puzzle) {
  json.field("from", puzzle.from);
  json.field("to", puzzle.to);
  json.field("steps", puzzle.steps);
  json.field("count", puzzle.count);
  json.field("ladder", puzzle.ladder);
  json.field("difficulty", puzzle.difficulty);
  json.field("grade", to_string(puzzle.grade));
  if (puzzle.date) json.field("date", puzzle.date);
}

struct PackResult : Result {
  Pack pack;
  std::optional<std::string> form;

  void write_json(JsonWriter& json, Context& context) override {
    if (form && form != "json") return write_text_field(json, context);
    json.field("format", format::pack_format);
    json.field("generator", puzzle_generator);
    json.field("list", pack.list);
    json.field("seed", pack.request.seed);
    json.field("options", [&] { write_options(json, pack); });
    json.array("puzzles", [&] {
      for (const Puzzle& puzzle : pack.puzzles) json.value([&] { write_puzzle(json, puzzle); });
    });
  }

  void write_text(const Sink& sink, Context& context) override {
    if (form == "csv") return format::write_pack_csv(pack, sink);
    if (form == "html") return format::write_worksheet(pack, sink);
    if (form != "json") return format::write_pack_text(pack, sink);
    format::write_json_object(sink, [&](JsonWriter& json) { write_json(json, context); });
    sink("\n");
  }
};

PackResult make_pack(Context& context, const PackRequest& asked) {
  const Door& door = context.door;
  if (asked.choice.daily) {
    refuse_together(Message::mention("daily"), {{!asked.exclude.empty(), "exclude"}},
                    {"dailies_would_move", "leaving pairs out would move the rest to other days"});
  }
  const WordSource source = context.select(asked.list);
  PuzzleRequest request = asked.choice.request_for(source);
  request.number = static_cast<std::size_t>(asked.number.value_or(1));
  for (const std::string& file : asked.exclude) {
    const wordlist::PackReading used = wordlist::read_pack(door.read("exclude", file));
    door.warn(used.notes);
    request.exclude.insert(request.exclude.end(), used.pairs.begin(), used.pairs.end());
  }

  PackResult result;
  result.pack = make_puzzles(source.usable_graph(), request, door.control);
  result.form = asked.form;
  result.is_yes = result.pack.puzzles.size() == request.number;
  if (!result.is_yes) result.closing_note = shortfall(result.pack);
  if (!asked.choice.seed && !request.daily) {
    door.note({"seed_of_pack", "{seed} gives these puzzles again",
               Message::mention("seed", std::to_string(request.seed))});
  }
  return result;
}

}  // namespace

void PuzzleChoice::declare(Table& table) {
  table.number(letters, "letters", "Letters in each end. Default: 4, if the list suits it",
               {1, max_word_letters});
  table.number(steps, "steps", "Par: the fewest steps. Default: 5, or fewer if no puzzle has 5",
               {1, max_words});
  table.number(seed, "seed",
               "The same seed gives the same puzzles. Default: a new one; 0 with --daily");
  table.text(daily, "daily", "DATE", "That day's puzzle: YYYY-MM-DD, or today");
  table.flag(unique, "unique", "Only puzzles with exactly one shortest ladder in the whole list");
  table.choice(difficulty, "difficulty", "GRADE", "Only puzzles of this grade, by a heuristic",
               {"easy", "medium", "hard"});
  table.word(from, "from", "Fix the first word");
  table.word(to, "to", "Fix the last word");
  table.number(level, "level",
               "Words of the built-in list are familiar up to this level. Default: 35", {1, 255});
  table.number(familiar, "familiar",
               "The N commonest words are familiar. Default for your list: half", {1, max_words});
}

PuzzleRequest PuzzleChoice::request_for(const WordSource& source) const {
  return {.letters = letters,
          .steps = steps,
          .seed = seed ? *seed : (daily ? 0 : new_seed()),
          .unique = unique,
          .grade = difficulty ? std::optional(parse_grade(*difficulty)) : std::nullopt,
          .from = fixed_end(from, "from", source),
          .to = fixed_end(to, "to", source),
          .level = level,
          .familiar = familiar,
          .daily = daily == "today" ? today() : daily};
}

Message shortfall(const Pack& pack) {
  const std::size_t found = pack.puzzles.size();
  const PuzzleRequest& request = pack.request;
  Message cause =
      found == 0 ? Message("no_puzzle", "no such puzzle exists")
                 : Message("few_puzzles", "only {puzzles} {exist}, of the {asked} asked for",
                           format::counted(found, "such puzzle"), found == 1 ? "exists" : "exist",
                           format::with_commas(request.number));
  if (!request.exclude.empty())
    cause = {"but_excluded", "{cause}, apart from those excluded", cause};
  Message remedy = request.from || request.to
                       ? Message("try_other_ends", "try other words or {--steps}")
                       : Message("try_other_size", "try other {--letters} or {--steps}");
  if (request.level || request.familiar) {
    remedy = {"or_more_words", "{remedy}, or a higher {parameter}", remedy,
              Message::mention(request.level ? "level" : "familiar")};
  }
  return {"shortfall", "{cause}; {remedy}", cause, remedy};
}

Question puzzle_question() {
  return define(make_pack, "puzzle", "Set puzzles with familiar words and a true par",
                "ladder puzzle --letters 4 --steps 5 --number 12 --output sheet.html");
}

}  // namespace ladder::service
