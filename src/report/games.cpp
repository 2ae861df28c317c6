#include "report/games.hpp"

#include "base/fail.hpp"
#include "report/json.hpp"
#include "report/pack.hpp"

namespace ladder::report {
namespace {

Json options_json(const Pack& pack) {
  const PuzzleRequest& request = pack.request;
  Json json{{"letters", or_null(request.letters)},
            {"steps", or_null(request.steps)},
            {"number", request.number},
            {"moves", to_string(pack.moves)},
            {"unique", request.unique}};
  if (request.grade) json["difficulty"] = to_string(*request.grade);
  if (request.from) json["from"] = *request.from;
  if (request.to) json["to"] = *request.to;
  if (request.level) json["level"] = *request.level;
  if (request.familiar) json["familiar"] = *request.familiar;
  if (request.daily) json["daily"] = *request.daily;
  if (!request.exclude.empty()) json["excluded"] = excluded_fingerprint(request);
  return json;
}

Json puzzle_json(const Puzzle& puzzle) {
  Json json{{"from", puzzle.from},
            {"to", puzzle.to},
            {"steps", puzzle.steps},
            {"count", puzzle.count},
            {"ladder", puzzle.ladder},
            {"difficulty", puzzle.difficulty},
            {"grade", to_string(puzzle.grade)}};
  if (puzzle.date) json["date"] = *puzzle.date;
  return json;
}

}  // namespace

std::string verdict_json(const Verdict& verdict) {
  Json json{{"valid", verdict.valid()}, {"steps", verdict.steps()}, {"par", or_null(verdict.par)}};
  if (verdict.fault) {
    json["position"] = verdict.position;
    json["reason"] = to_string(*verdict.fault);
  }
  json["ladder"] = verdict.ladder;
  return dump(json);
}

std::string hint_json(const Hint& hint) {
  Json json{
      {"from", hint.from}, {"to", hint.to}, {"steps", or_null(hint.steps)}, {"next", hint.next}};
  if (hint.best) {
    json["best"] = {{"word", hint.best->word},
                    {"edit", to_string(hint.best->edit)},
                    {"position", hint.best->position}};
  }
  if (hint.gap) add_gap(json, *hint.gap);
  return dump(json);
}

void write_pack_json(const Pack& pack, const Sink& sink) {
  std::string head = dump({{"format", pack_format},
                           {"generator", puzzle_generator},
                           {"list", pack.list},
                           {"seed", pack.request.seed},
                           {"options", options_json(pack)}});
  head.pop_back();  // The object stays open while the puzzles stream out.
  sink(head + R"(,"puzzles":[)");
  for (const Puzzle& puzzle : pack.puzzles) {
    if (&puzzle != pack.puzzles.data()) sink(",");
    sink(dump(puzzle_json(puzzle)));
  }
  sink("]}");
}

}  // namespace ladder::report
