#include "service/whole_list.hpp"

namespace ladder::service {
namespace {

struct Words : Result {
  Lexicon lexicon;

  void write_json(JsonWriter& json, Context& /*context*/) override { write_words(json, lexicon); }

  void write_text(const Sink& sink, Context& /*context*/) override {
    for (std::size_t index = 0; index < lexicon.size(); ++index) {
      sink(lexicon[index]);
      sink("\n");
    }
  }
};

Words words(Context& context, const WholeListRequest& request) {
  Words result;
  result.lexicon = request.graph(context).lexicon();
  return result;
}

}  // namespace

void write_words(JsonWriter& json, const Lexicon& lexicon) {
  json.array("words", [&] {
    for (std::size_t index = 0; index < lexicon.size(); ++index) json.value(lexicon[index]);
  });
}

Question words_question() {
  return define(words, "words", "Print the word list as it was understood",
                "ladder words --letters 2");
}

}  // namespace ladder::service
