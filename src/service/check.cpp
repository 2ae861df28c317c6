#include "service/check.hpp"

#include <fmt/format.h>

#include "base/fail.hpp"
#include "format/phrases.hpp"
#include "service/question.hpp"
#include "text/unicode.hpp"

namespace ladder::service {
namespace {

struct CheckRequest {
  std::vector<std::string> words;
  bool any_end = false;
  ListRequest list;

  void declare(Table& table) {
    table.operands(words, "word", "The ladder's words, in order. The first need not be listed");
    table.flag(any_end, "any-end", "Let the last word be one that is not listed");
    list.declare(table);
  }
};

struct CheckResult : Result {
  WordSource source;
  Verdict verdict;

  void write_json(JsonWriter& json, Context& context) override {
    if (verdict.fault == Fault::not_in_list) {
      context.door.note(source.why_unlisted(verdict.ladder[verdict.position]));
    }
    json.field("valid", verdict.valid());
    json.field("steps", verdict.steps());
    json.field("par", verdict.par);
    if (verdict.fault) {
      json.field("position", verdict.position);
      json.field("reason", to_string(*verdict.fault));
    }
    json.field("ladder", verdict.ladder);
  }

  void write_text(const Sink& sink, Context& context) override {
    if (verdict.valid()) {
      return sink("Valid. " + format::against_par(verdict.steps(), verdict.par.value_or(0)) +
                  ".\n");
    }
    const std::string place =
        verdict.position == 0 ? "the start" : fmt::format("step {}", verdict.position);
    sink(fmt::format("Not valid at {}: {}\n", place, explain_fault(verdict, source, context)));
    if (verdict.par) sink("Par is " + format::counted(*verdict.par, "step") + ".\n");
  }
};

CheckResult check(Context& context, const CheckRequest& request) {
  if (request.words.size() < 2 && !context.door.checks_one_word) {
    fail(Error::Kind::usage,
         Message("no_step", "there is no step to check; give two words or more").about("word"));
  }
  CheckResult result;
  const WordSource& source = result.source = context.select(request.list);
  Referee referee(source.graph(), {source.avoid(), request.any_end}, context.door.control);
  result.verdict = referee.check(request.words);
  result.is_yes = result.verdict.valid();
  source.note_unlisted_start(result.verdict.ladder[0], context.door);
  return result;
}

}  // namespace

std::string explain_fault(const Verdict& verdict, const WordSource& source,
                          const Context& context) {
  const std::string& word = verdict.ladder[verdict.position];
  const std::string quoted = text::quote(word);
  if (verdict.fault == Fault::avoided) return quoted + " is one of the words to avoid.";
  if (verdict.fault == Fault::not_in_list) return context.say(source.why_unlisted(word)) + ".";

  const std::string& before = verdict.ladder[verdict.position - 1];
  if (verdict.fault == Fault::different_lengths) {
    return fmt::format("{} has {} and {} has {}.", quoted,
                       format::counted(text::count_letters(word), "letter"), text::quote(before),
                       text::count_letters(before));
  }
  const std::string fault = word == before ? "is the same as the word before"
                                           : "is not one step from " + text::quote(before);
  return fmt::format("{} {}: a step must {}.", quoted, fault, format::rule_text(source.moves()));
}

Question check_question() {
  return define(check, "check", "Judge a ladder, and compare it with par",
                "ladder check cold cord card ward warm");
}

}  // namespace ladder::service
