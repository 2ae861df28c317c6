#include "report/trace_json.hpp"

#include "lesson/embedded.hpp"
#include "lesson/listing.hpp"
#include "report/answers.hpp"
#include "report/json.hpp"

namespace ladder::report {
namespace {

void add_excerpt(Json& json, const std::string& name, const lesson::Excerpt& excerpt) {
  json[name] = excerpt.words;
  json[name + "_size"] = excerpt.size;
}

Json counters_json(const lesson::Counters& counters) {
  return {{"tried", counters.tried},
          {"taken", counters.taken},
          {"visited", counters.visited},
          {"peak", counters.peak}};
}

Json frame_json(const lesson::Frame& frame, const Wording& wording) {
  Json json{{"phase", frame.phase}, {"level", frame.level}, {"current", or_null(frame.current)}};
  add_excerpt(json, "queue", frame.queue);
  if (frame.back_queue) {
    add_excerpt(json, "back_queue", *frame.back_queue);
    json["backward"] = frame.backward;
  }
  json["left_in_level"] = frame.left_in_level;
  json["newly_visited"] = frame.newly_visited;
  add_excerpt(json, "candidates", frame.candidates);
  add_excerpt(json, "neighbors", frame.neighbors);
  if (!frame.path.empty()) json["path"] = frame.path;
  json["counters"] = counters_json(frame.counters);
  for (const auto& [name, holds] : frame.invariants) json["invariants"][std::string(name)] = holds;
  json["why"] = wording(frame.why);
  json["message"] = {{"key", frame.why.key}, {"arguments", frame.why.arguments}};
  return json;
}

Json summary_json(const lesson::Trace& trace) {
  Json json{{"method", trace.method}};
  json.update(Json::parse(solution_json({trace.answer})));
  json["finished"] = trace.finished;
  json["counters"] = counters_json(trace.counters);
  return json;
}

}  // namespace

std::string trace_json(const lesson::Trace& trace, const Wording& wording) {
  Json json = summary_json(trace);
  add_excerpt(json, "list", trace.list);
  if (trace.method != "lock") {
    json["from_listed"] = trace.from_listed;
    json["to_listed"] = trace.to_listed;
  }
  if (trace.method == "wildcard") json["blank"] = trace.blank;
  json["truncated"] = trace.truncated;

  // A frame at a time: as a tree of values, a long trace would take many times its own size.
  std::string text = dump(json);
  text.pop_back();
  text += R"(,"frames":[)";
  for (const lesson::Frame& frame : trace.frames) {
    if (text.back() != '[') text += ',';
    text += dump(frame_json(frame, wording));
  }
  return text + "]}";
}

std::string comparison_json(const std::vector<lesson::Trace>& traces) {
  Json rows = Json::array();
  for (const lesson::Trace& trace : traces) rows.push_back(summary_json(trace));
  return dump({{"methods", rows}});
}

std::string picture_json(const lesson::Picture& picture) {
  Json edges = Json::array();
  for (const auto& [upper, lower] : picture.edges) edges.push_back(Json::array({upper, lower}));
  return dump({{"count", picture.count},
               {"words", picture.words},
               {"layers", picture.layers},
               {"edges", edges}});
}

std::string sources_json() {
  std::vector<std::string> names{"lock"};
  for (const Method method : lesson::all_methods) names.emplace_back(to_string(method));
  Json json;
  for (const std::string& name : names) {
    for (const lesson::Listing& listing : lesson::listings_of(name)) {
      Json file{{"path", listing.path}, {"text", listing.text}};
      for (const auto& [phase, span] : listing.phases) {
        file["phases"][phase] = {span.first, span.last};
      }
      json[name].push_back(std::move(file));
    }
  }
  return dump(json);
}

std::vector<Example> examples() {
  const Json all = Json::parse(lesson::embedded("web/learn/examples.json"));
  std::vector<Example> found;
  for (const auto& [name, json] : all.items()) {
    Example example{name, json.value("lock", false), {json.at("from"), json.at("to")}};
    auto words = json.at("words").get<std::vector<std::string>>();
    if (example.is_lock) {
      example.question.avoid = std::move(words);
    } else {
      example.question.lexicon = Lexicon(words);
    }
    found.push_back(std::move(example));
  }
  return found;
}

std::map<std::string, std::string, std::less<>> texts_in(std::string_view language) {
  const Json all = Json::parse(lesson::embedded("web/text/" + std::string(language) + ".json"));
  std::map<std::string, std::string, std::less<>> texts;
  for (const auto& [key, text] : all.items()) texts.emplace(key, text.get<std::string>());
  return texts;
}

}  // namespace ladder::report
