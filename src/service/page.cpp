// The questions that only the page asks. They may change in any release.
#include <set>

#include <ladder/puzzle.hpp>

#include "base/lazy.hpp"
#include "lesson/growth.hpp"
#include "lesson/listing.hpp"
#include "page/embedded.hpp"
#include "service/lesson.hpp"
#include "wordlist/case_reader.hpp"
#include "wordlist/typed_list.hpp"

namespace ladder::service {
namespace {

struct EmptyRequest {
  void declare(Table& /*table*/) {}
};

/// A pair that the page can open on, whatever the list.
std::pair<std::string, std::string> sample_pair(const Graph& graph, const Control& control) {
  const Lexicon& lexicon = graph.lexicon();
  if (lexicon.contains("cold") && lexicon.contains("warm")) return {"cold", "warm"};
  constexpr std::size_t most_tries = 50;
  constexpr int steps = 4;
  const std::size_t stride = lexicon.size() / most_tries + 1;
  for (std::size_t at = 0; at < lexicon.size(); at += stride) {
    Ladder walk{std::string(lexicon[at])};
    for (int step = 0; step < steps; ++step) {
      auto onward = graph.neighbors(walk.back(), control);
      for (const std::string& word : walk) std::erase(onward, word);
      if (!onward.empty()) walk.push_back(onward.back());
    }
    if (walk.size() > 1) return {walk.front(), walk.back()};
  }
  return {};
}

JsonResult about(Context& context, const EmptyRequest& /*request*/) {
  return JsonResult([&context](JsonWriter& json) {
    const Graph& graph = context.source().graph();
    json.field("words", graph.lexicon().size());
    json.field("moves", to_string(graph.moves()));
    json.field("sample", sample_pair(graph, context.door.control));
    if (const auto& dailies = context.dailies) {
      json.field("pack", [&] {
        json.field("first", dailies->first_day());
        json.field("last", dailies->last_day());
        json.field("title", dailies->title);
      });
    }
  });
}

JsonResult source(Context& /*context*/, const EmptyRequest& /*request*/) {
  return JsonResult(write_sources);
}

/// A shorter length with a year of full-sized puzzles, if the list's `usual` one is too long for a
/// game. Long words have few neighbours, and most of those are inflections.
std::optional<std::size_t> playable_letters(const Graph& graph, std::size_t usual,
                                            const Control& control) {
  constexpr std::size_t most_letters = 6;
  if (usual <= most_letters) return std::nullopt;
  PuzzleRequest year{.steps = 5, .number = 365};
  for (std::size_t letters = 4; letters <= most_letters; ++letters) {
    year.letters = letters;
    if (make_puzzles(graph, year, control).puzzles.size() == year.number) return letters;
  }
  return std::nullopt;
}

JsonResult game(Context& context, const EmptyRequest& /*request*/) {
  return JsonResult([&context](JsonWriter& json) {
    const Graph graph = context.source().usable_graph(context.door);
    const Lexicon& lexicon = graph.lexicon();
    const Pack pack = make_puzzles(graph, {.steps = 1}, context.door.control);
    json.field("list", pack.list);
    json.field("built_in", lexicon.size() == Lexicon::english().size() && lexicon.level(0));
    json.field("letters",
               playable_letters(graph, pack.request.letters.value_or(0), context.door.control));
  });
}

struct LookupRequest {
  std::vector<std::string> words;
  ListRequest list;

  void declare(Table& table) {
    table.repeated_word(words, "word", "A word as it was typed");
    list.declare(table);
  }
};

void write_entry(JsonWriter& json, const WordSource& source, const std::string& word,
                 const Door& door) {
  const auto index = source.lexicon().find(word);
  json.field("word", word);
  json.field("listed", index.has_value());
  json.field("level", index ? source.lexicon().level(*index) : std::nullopt);
  json.field("suggestions", index ? std::vector<std::string>() : source.suggestions(word, door));
}

/// How typed words were read. `avoid` has those of this request, not the door's own.
JsonResult lookup(Context& context, const LookupRequest& request) {
  return JsonResult(
      [&context, source = context.select(request.list), words = request.words](JsonWriter& json) {
        json.array("words", [&] {
          for (const std::string& word : words) {
            json.value([&] { write_entry(json, source, source.normalize(word), context.door); });
          }
        });
        json.array("avoid", [&] {
          for (const std::string& word : source.avoid()) {
            if (context.source().avoids(word)) continue;
            json.value([&] {
              json.field("word", word);
              json.field("listed", source.lexicon().contains(word));
            });
          }
        });
      });
}

struct LettersRequest {
  std::vector<std::string> words;

  void declare(Table& table) { table.repeated_word(words, "word", "A word to cut into letters"); }
};

/// Each word is cut as it is given, not normalised.
JsonResult letters(Context& /*context*/, const LettersRequest& request) {
  const std::set<std::string> words(request.words.begin(), request.words.end());
  return JsonResult([words](JsonWriter& json) {
    json.field("letters", [&] {
      for (const std::string& word : words) json.field(word, letters_of(word));
    });
  });
}

JsonResult growth(Context& context, const EmptyRequest& /*request*/) {
  return JsonResult([&context](JsonWriter& json) { write_growth(json, context.door.control); });
}

struct PastedRequest {
  std::optional<std::string> text;

  void declare(Table& table) { table.text(text, "text", "TEXT", "A list, or a whole test case"); }
};

/// The words of a list, as any question would read them; for a test case, also its ends.
JsonResult pasted(Context& context, const PastedRequest& request) {
  return JsonResult(
      [&source = context.source(), text = request.text.value_or("")](JsonWriter& json) {
        const std::optional<wordlist::Case> found = wordlist::read_case(text);
        if (found) {
          json.field("from", found->from);
          json.field("to", found->to);
          json.field("lock", found->is_lock);
        }
        json.array("words", [&] {
          for (const std::string_view word : wordlist::split_typed_list(
                   found ? found->list : text, !found && source.keeps_punctuation())) {
            json.value(source.normalize(word));
          }
        });
      });
}

void write_listing(JsonWriter& json, const std::string& path) {
  const std::string_view text = page::embedded(path);
  json.field("path", path);
  json.field("text", text);
  json.field("phases", [&] {
    for (const auto& [phase, lines] : lesson::find_phases(text)) json.field(phase, lines);
  });
}

}  // namespace

void write_sources(JsonWriter& json) {
  std::vector<std::string_view> methods{"lock"};
  for (const Method method : lesson::all_methods) methods.push_back(to_string(method));
  for (const std::string_view method : methods) {
    json.array(method, [&] {
      for (const auto& path : lesson::source_files(method))
        json.value([&] { write_listing(json, path); });
    });
  }
  json.array("solutions", [&] {
    for (const page::EmbeddedFile& file : page::embedded_files()) {
      if (!file.path.starts_with("examples/")) continue;
      json.value([&] { write_listing(json, std::string(file.path)); });
    }
  });
}

void write_growth(JsonWriter& json, const Control& control) {
  static const Lazy<std::vector<lesson::GrowthCurve>> measured;
  const auto& curves = measured.get(control, [&] { return lesson::measure_growth(control); });
  json.field("from", lesson::growth_start);
  json.field("methods", [&] {
    for (const lesson::GrowthCurve& curve : curves) {
      json.array(to_string(curve.method), [&] {
        for (const lesson::GrowthPoint& point : curve.points) {
          json.value([&] {
            json.field("words", point.words);
            json.field("tried", point.tried);
            json.field("finished", point.finished);
          });
        }
      });
    }
  });
}

Question growth_question() { return define(growth, "growth", "Measure the methods' growth"); }
Question pasted_question() { return define(pasted, "pasted", "Read a pasted list or test case"); }
Question about_question() { return define(about, "about", "Describe the served list"); }
Question letters_question() { return define(letters, "letters", "Cut words into letters"); }
Question game_question() { return define(game, "game", "Say what games on the served list need"); }
Question lookup_question() { return define(lookup, "lookup", "Look typed words up in the list"); }
Question source_question() { return define(source, "source", "Give the textbook methods' source"); }

}  // namespace ladder::service
