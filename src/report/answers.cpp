#include "report/answers.hpp"

#include <algorithm>

#include "report/json.hpp"

namespace ladder::report {
namespace {

Json to_json(const Solution& solution) {
  const Answer& answer = solution.answer;
  Json json{{"from", answer.from},
            {"to", answer.to},
            {"found", answer.found()},
            {"steps", or_null(answer.steps())},
            {"length", answer.ladder.size()},
            {"ladder", answer.ladder}};
  if (answer.gap) add_gap(json, *answer.gap);
  if (!solution.suggestions.empty()) json["suggestions"] = solution.suggestions;
  if (solution.with_cost) json["cost"] = answer.found() ? Json(answer.cost) : Json(nullptr);
  if (solution.count) json["count"] = *solution.count;
  return json;
}

}  // namespace

void add_gap(Json& json, const Gap& gap) {
  json["reason"] = to_string(gap.reason);
  json["gap"] = {{"from", gap.from}, {"to", gap.to}};
  if (gap.reason != Reason::not_connected) return;
  const auto if_counted = [](std::size_t size) { return size > 0 ? Json(size) : Json(nullptr); };
  json["gap"]["from_island"] = if_counted(gap.from_island);
  json["gap"]["to_island"] = if_counted(gap.to_island);
}

std::string solution_json(const Solution& solution) { return dump(to_json(solution)); }

void write_solution_json(const Solution& solution, Ladders ladders, std::size_t limit,
                         const Sink& sink) {
  std::string head = solution_json(solution);
  head.pop_back();  // The object stays open while the ladders stream out.
  sink(head + R"(,"ladders":[)");
  std::optional<Ladder> ladder = ladders.next();
  for (std::size_t given = 0; ladder && given < limit; ++given, ladder = ladders.next()) {
    if (given > 0) sink(",");
    sink(json_strings(*ladder));
  }
  sink(ladder ? R"(],"truncated":true})" : R"(],"truncated":false})");
}

std::string neighbors_json(std::string_view word, const std::vector<std::string>& neighbors) {
  return dump({{"word", word}, {"neighbors", neighbors}});
}

void write_word_array(const Lexicon& lexicon, const Sink& sink) {
  sink("[");
  for (std::size_t index = 0; index < lexicon.size(); ++index) {
    if (index > 0) sink(",");
    sink(json_string(lexicon[index]));
  }
  sink("]");
}

void write_words_json(const Lexicon& lexicon, const Sink& sink) {
  sink(R"({"words":)");
  write_word_array(lexicon, sink);
  sink("}");
}

std::string error_json(std::string_view message) { return dump({{"error", message}}); }

std::string json_string(std::string_view text) {
  const bool plain = std::all_of(text.begin(), text.end(), [](char byte) {
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
  });
  return plain ? '"' + std::string(text) + '"' : dump(text);
}

std::string json_strings(const std::vector<std::string>& texts) {
  std::string array = "[";
  for (const std::string& text : texts)
    array.append(array.size() > 1 ? "," : "") += json_string(text);
  return array + "]";
}

}  // namespace ladder::report
