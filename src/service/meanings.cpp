// A question that only the page asks, at a game's end. It may change in any release.
#include "service/question.hpp"

namespace ladder::service {
namespace {

struct MeaningsRequest {
  std::vector<std::string> words;

  void declare(Table& table) { table.repeated_word(words, "word", "A word to explain"); }
};

struct MeaningsResult : Result {
  std::map<std::string, std::optional<std::string>> meanings;

  void write_json(JsonWriter& json, Context& /*context*/) override {
    json.field("meanings", [&] {
      for (const auto& [word, meaning] : meanings) json.field(word, meaning);
    });
  }
  void write_text(const Sink& sink, Context& context) override {
    format::write_json_object(sink, [&](JsonWriter& json) { write_json(json, context); });
  }
};

MeaningsResult find_meanings(Context& context, const MeaningsRequest& request) {
  MeaningsResult result;
  for (const std::string& word : request.words) {
    result.meanings[word] = context.meanings().find(normalize(word));
  }
  return result;
}

}  // namespace

Question meanings_question() {
  return define(find_meanings, "meanings", "Give short meanings of English words");
}

}  // namespace ladder::service
