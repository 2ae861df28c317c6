#include <fmt/format.h>

#include "report/json.hpp"
#include "report/statistics.hpp"

namespace ladder::report {
namespace {

Json to_json(const Summary& summary) {
  return {{"words", summary.words},
          {"edges", summary.edges},
          {"components", summary.components},
          {"isolated", summary.isolated},
          {"largest_component", summary.largest_component},
          {"max_degree", summary.max_degree},
          {"best_connected", summary.best_connected},
          {"first_isolated", summary.first_isolated}};
}

}  // namespace

std::string survey_json(const Survey& survey) {
  Json json = to_json(survey.statistics.total);
  json["by_length"] = Json::array();
  for (const auto& [letters, summary] : survey.statistics.by_length) {
    json["by_length"].emplace_back(Json{{"letters", letters}}).update(to_json(summary));
  }
  if (const auto& ladder = survey.hardest) {
    json["diameter"] = ladder->empty() ? 0 : ladder->size() - 1;
    json["diameter_ends"] =
        ladder->empty() ? Json::array() : Json::array({ladder->front(), ladder->back()});
    json["diameter_ladder"] = *ladder;
  }
  if (const auto& pairs = survey.distances) {
    Json::object_t by_steps;
    // Appended directly, because inserting by key would search all the keys before it.
    for (std::size_t steps = 1; steps < pairs->size(); ++steps) {
      by_steps.emplace_back(std::to_string(steps), (*pairs)[steps]);
    }
    json["distances"] = std::move(by_steps);
  }
  return dump(json);
}

void write_word_json(const Lexicon& lexicon, const std::vector<WordStatistics>& words,
                     const Sink& sink) {
  sink(R"({"per_word":[)");
  for (std::size_t index = 0; index < words.size(); ++index) {
    const auto [degree, component, size] = words[index];
    sink(fmt::format(R"({}{{"word":{},"degree":{},"component":{},"component_size":{}}})",
                     index > 0 ? "," : "", json_string(lexicon[index]), degree, component, size));
  }
  sink("]}\n");
}

}  // namespace ladder::report
