#include <ladder/game.hpp>

#include "format/phrases.hpp"
#include "service/solution.hpp"

namespace ladder::service {
namespace {

struct HintRequest {
  std::string word;
  std::string to;
  bool any_end = false;
  bool everyday = false;
  ListRequest list;

  void declare(Table& table) {
    table.operand(word, "word", "Where you stand, which need not be listed");
    table.operand(to, "to", "The last word");
    table.flag(any_end, "any-end", "Let TO be a word that is not listed");
    table.flag(everyday, "everyday", "Use only familiar words on the way");
    list.declare(table);
  }
};

struct HintResult : Result {
  WordSource source;
  Hint hint;
  std::optional<std::size_t> steps_with_any_word;
  std::optional<EverydayOffer> everyday;

  [[nodiscard]] bool is_end_unlisted() const {
    return hint.gap && hint.gap->reason == Reason::end_not_in_list;
  }

  void write_json(JsonWriter& json, Context& context) override {
    if (is_end_unlisted()) context.door.note(source.why_unlisted(hint.to));
    json.field("from", hint.from);
    json.field("to", hint.to);
    json.field("steps", hint.steps);
    json.field("next", hint.next);
    if (const auto& best = hint.best) {
      json.field("best", [&] {
        json.field("word", best->word);
        json.field("edit", to_string(best->edit));
        json.field("position", best->position);
      });
    }
    if (everyday) write_everyday(json, everyday->ladder);
    if (hint.gap) write_gap(json, *hint.gap);
  }

  void write_text(const Sink& sink, Context& context) override {
    if (everyday) closing_note = everyday->note();
    if (hint.gap && steps_with_any_word) {
      return sink("No ladder. " + why_not_everyday(*steps_with_any_word, context) + '\n');
    }
    if (hint.gap) {
      const auto near = is_end_unlisted() ? source.suggestions(hint.to, context.door)
                                          : std::vector<std::string>();
      return sink("No ladder. " + explain_gap(*hint.gap, near, source, context) + '\n');
    }
    if (hint.next.empty()) return sink("0 steps left: you are there.\n");
    sink(format::counted(hint.steps.value_or(0), "step") +
         " left. Next: " + format::comma_list(hint.next) + '\n');
  }
};

HintResult hint(Context& context, const HintRequest& request) {
  HintResult result;
  const WordSource& source = result.source = context.select(request.list);
  const Control& control = context.door.control;
  const Constraints constraints{source.avoid(), request.any_end};
  const Answer answer = context.solver(source).solve(request.word, request.to, constraints);
  result.steps_with_any_word = answer.steps();
  Referee referee = request.everyday && answer.found()
                        ? Referee(context.everyday(source).graph, {source.avoid(), true}, control)
                        : Referee(source.graph(), constraints, control);
  result.hint = referee.hint(request.word, request.to);
  if (!request.everyday) result.everyday = EverydayOffer::beside(answer.ladder, source, context);
  result.is_yes = !result.hint.gap;
  source.note_unlisted_start(result.hint.from, context.door);
  return result;
}

}  // namespace

Question hint_question() {
  return define(hint, "hint", "Give the steps left, and every next word that keeps to them",
                "ladder hint cord warm");
}

}  // namespace ladder::service
