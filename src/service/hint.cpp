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

  void declare(Parameters& parameters) {
    parameters.operand(word, "word", "Where you stand, which need not be listed");
    parameters.operand(to, "to", "The last word");
    parameters.flag(any_end, "any-end", "Let TO be a word that is not listed");
    parameters.flag(everyday, "everyday", "Use only familiar words on the way");
    list.declare(parameters);
  }
};

void declare_step(Fields& fields, const Step& step) {
  fields.record("Step", "A move to another word");
  fields.field("word", step.word);
  fields.field("edit", enum_names(step.edit, Edit::anagram));
  fields.field("position", step.position, "The index of the first letter that differs");
}

struct HintResult : Result {
  WordSource source;
  Hint hint;
  std::optional<std::size_t> steps_with_any_word;
  std::optional<EverydayOffer> everyday;

  [[nodiscard]] bool is_end_unlisted() const {
    return hint.gap && hint.gap->reason == Reason::end_not_in_list;
  }

  void declare(Fields& fields) override {
    fields.record("Hint", "The way on from a word");
    fields.field("from", hint.from);
    fields.field("to", hint.to);
    fields.field("steps", hint.steps, "How many are left, if there is a ladder");
    fields.field("next", hint.next, "Every word that keeps to them, the most familiar first");
    fields.optional_field("best", records(hint.best, declare_step),
                          "The first step of `solve`'s ladder, whose later words are familiar too");
    declare_offer(fields, everyday);
    declare_gap(fields, hint.gap);
  }

  [[nodiscard]] Message why_none(const Gap& gap, const Door& door) const {
    if (steps_with_any_word) return why_not_everyday(*steps_with_any_word, source);
    return explain_gap(gap, is_end_unlisted() ? source.suggestions(hint.to, door) : Words(),
                       source);
  }

  void write_text(const Sink& sink, Context& context) override {
    if (everyday) closing_note = everyday->note();
    if (hint.gap)
      return sink(context.line({"next.none", {{"why", why_none(*hint.gap, context.door)}}}));
    if (hint.next.empty()) return sink(context.line({"next.there"}));
    sink(context.line({"next.words",
                       {{"steps", format::counted(hint.steps.value_or(0), "step")},
                        {"words", format::comma_list(hint.next)}}}));
  }
};

HintResult hint(Context& context, const HintRequest& request) {
  HintResult result;
  const WordSource& source = result.source = context.select(request.list);
  if (request.everyday) require_everyday({}, source, context);
  const Control& control = context.door.control;
  const Constraints constraints{source.avoid(), request.any_end};
  const Answer answer = context.solver(source).solve(request.word, request.to, constraints);
  result.steps_with_any_word = answer.steps();
  Referee referee = (request.everyday || source.is_for_children()) && answer.found()
                        ? Referee(context.everyday(source).graph, {source.avoid(), true}, control)
                        : Referee(source.graph(), constraints, control);
  result.hint = referee.hint(request.word, request.to);
  if (!request.everyday) result.everyday = EverydayOffer::beside(answer.ladder, source, context);
  if (result.is_end_unlisted()) result.fields_note = source.why_unlisted(result.hint.to);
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
