// Reads the page's JSON files. They share a source file because the parser is slow to compile.
#include <nlohmann/json.hpp>

#include "page/embedded.hpp"
#include "page/examples.hpp"
#include "page/translator.hpp"

namespace ladder::page {

using nlohmann::json;

std::vector<Example> examples() {
  const json all = json::parse(embedded("web/learn/examples.json"));
  std::vector<Example> found;
  for (const auto& [name, fields] : all.items()) {
    Example example{name, fields.value("lock", false), {fields.at("from"), fields.at("to")}};
    auto words = fields.at("words").get<std::vector<std::string>>();
    if (example.is_lock) {
      example.exercise.avoid = std::move(words);
    } else {
      example.exercise.lexicon = Lexicon(words);
    }
    found.push_back(std::move(example));
  }
  return found;
}

Translator::Translator(std::string_view language, bool is_lock) : is_lock_(is_lock) {
  const json all = json::parse(embedded("web/text/" + std::string(language) + ".json"));
  for (const auto& [key, text] : all.items()) texts_.emplace(key, text.get<std::string>());
}

std::string Translator::operator()(const lesson::Sentence& sentence) const {
  const auto count = sentence.arguments.find("n");
  const bool is_one = count != sentence.arguments.end() && count->second == "1";
  const bool has_own = is_lock_ && texts_.contains("lock." + sentence.key);
  const std::string key = has_own ? "lock." + sentence.key : sentence.key;
  const std::string one = key + ".one";
  return fill_in(texts_.at(is_one && texts_.contains(one) ? one : key), sentence.arguments);
}

std::string fill_in(std::string_view pattern, const std::map<std::string, std::string>& values) {
  std::string text;
  for (auto open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
    const auto close = pattern.find('}', open);
    if (close == std::string_view::npos) break;
    const auto value = values.find(std::string(pattern.substr(open + 1, close - open - 1)));
    const bool known = value != values.end();
    text += pattern.substr(0, known ? open : open + 1);
    if (known) text += value->second;
    pattern.remove_prefix((known ? close : open) + 1);
  }
  return text += pattern;
}

}  // namespace ladder::page
