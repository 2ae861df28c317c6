// The judge as WebAssembly, for the page's Code tab. web/code/runtime/judge.js is the other end:
// it runs the programs that are prepared here. Each answer is JSON, valid until the next call.
#include "judge/judge.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>

#include "base/fail.hpp"
#include "format/json.hpp"
#include "judge/cases.hpp"
#include "judge/feedback.hpp"
#include "judge/report.hpp"
#include "judge/slips.hpp"
#include "solution/program.hpp"

namespace ladder::wasm {
namespace {

using format::JsonWriter;
using solution::Program;

/// Runs a case's line. Gives the seconds taken, the harness's line or `!time`, and what was
/// printed, with a line end after each of the first two. The text is valid until the next run.
using Run = const char* (*)(bool is_reference, bool is_fresh, const char* line, double seconds);

/// A browser's stack is far smaller than the command's. Endless recursion fills it on a small case.
/// On a large one a right solution may, so that gives no verdict.
void refuse_if_out_of_stack(const judge::TestCase& input, const judge::Outcome& outcome) {
  const std::size_t words = input.words.size();
  if (words > judge::most_words_in_a_small_case && outcome.verdict == judge::Verdict::crashed &&
      runs_on(outcome)) {
    fail(Error::Kind::input, {"judge.out_of_stack", {{"words", words}}});
  }
}

class PageRunner final : public judge::Runner {
 public:
  PageRunner(const Program& program, bool is_reference, Run run_line)
      : program_(&program), is_reference_(is_reference), run_(run_line) {}

  judge::Outcome run(const judge::TestCase& input, double seconds) override {
    std::istringstream result(run_(is_reference_, std::exchange(is_fresh_, false),
                                   solution::request_line(input).c_str(), seconds));
    std::string taken;
    std::string line;
    std::getline(std::getline(result, taken), line);
    judge::Outcome outcome = line == "!time" ? judge::Outcome{.verdict = judge::Verdict::too_slow}
                                             : program_->outcome_of(line);
    refuse_if_out_of_stack(input, outcome);
    outcome.seconds = std::strtod(taken.c_str(), nullptr);
    std::getline(result, outcome.printed, '\0');
    if (outcome.is_over_limit()) restart();
    return outcome;
  }
  void restart() override { is_fresh_ = true; }

 private:
  const Program* program_;
  bool is_reference_;
  Run run_;
  bool is_fresh_ = false;
};

std::optional<Program> prepared;

const Program& prepared_program() {
  if (!prepared) throw std::logic_error("no solution is prepared");
  return *prepared;
}

/// A solution to another problem than the one chosen is judged as what it is.
Program prepare(const solution::SavedFile& file, const judge::Problem& chosen) {
  const bool solves_it = solution::has_entry_point(solution::read_source(file).code, {chosen});
  return solution::prepare(file, {}, solves_it ? solution::Wanted{chosen} : solution::Wanted{});
}

void write_program(JsonWriter& json, const Program& program) {
  json.field("arguments", program.arguments);
  json.field("files", [&] {
    for (const solution::ProgramFile& file : program.files) json.field(file.path, file.text);
  });
}

void write_timings(JsonWriter& json, const std::optional<judge::Growth>& growth) {
  if (!growth) return;
  for (const auto& [words, seconds] : growth->timings) {
    json.raw_field(std::to_string(words), fmt::to_string(seconds));
  }
}

/// The command's JSON, with the sentences and the timings that the page shows.
void write_report(JsonWriter& json, const judge::Judgement& judgement, const Wording& say) {
  const Program& program = prepared_program();
  json.raw_field("report", judge::report_json({program.name, judgement, "", program.notes}, say));
  json.field("headline", say(judge::headline(judgement)));
  judge::Words remarks;
  if (const auto& failure = judgement.failure) {
    json.field("expected", judge::reply_text(right_reply(judgement.problem, failure->input), say));
    json.field("got", got_text(*failure, say));
    if (!failure->is_repeatable) remarks.push_back(say({"judge.sometimes"}));
    if (!failure->earlier.empty()) remarks.push_back(say({"judge.after_others"}));
  }
  if (judgement.problem.any_end) remarks.push_back(say({"judge.older_form"}));
  if (judgement.growth) remarks.push_back(speed_text(*judgement.growth, judgement, say));
  json.field("remarks", remarks);
  json.field("timings", [&] { write_timings(json, judgement.growth); });
  json.field("reference_timings", [&] { write_timings(json, judgement.reference_growth); });
}

judge::TestCase case_of(const char* line) {
  judge::TestCase input;
  std::istringstream words(line);
  words >> input.from >> input.to;
  for (std::string word; words >> word;) input.words.push_back(word);
  return input;
}

/// One object; or, for a refusal, its `error` in words, its `key` and its `arguments`.
const char* answer(const Wording& say, const std::function<void(JsonWriter&)>& write) {
  static std::string text;
  try {
    text = format::json_object(write);
  } catch (const Refusal& refusal) {
    const Message& message = refusal.message();
    text = format::json_object([&](JsonWriter& json) {
      json.field("error", say(message));
      json.field("key", message.key);
      json.field("arguments", [&] {
        for (const auto& [name, value] : message.arguments) json.field(name, say(value));
      });
    });
  }
  return text.c_str();
}

}  // namespace

extern "C" {

/// The files and arguments of the `solution` and its `reference`. The calls below are about it.
const char* ladder_prepare(const char* language, const char* name, const char* source,
                           const char* problem) {
  return answer({language}, [&](JsonWriter& json) {
    const Program& program =
        prepared.emplace(prepare({name, [&] { return source; }}, judge::problem_numbered(problem)));
    json.field("solution", [&] { write_program(json, program); });
    json.field("reference", [&] { write_program(json, reference_for(program)); });
  });
}

/// `complaint` is empty unless the solution could not be compiled or loaded.
const char* ladder_judge(const char* language, const char* complaint, const char* version,
                         Run run) {
  return answer({language}, [&](JsonWriter& json) {
    const Program& program = prepared_program();
    const Program ours = reference_for(program);
    PageRunner solution(program, false, run);
    PageRunner reference(ours, true, run);
    const judge::Problem& problem = program.entry.problem;
    const judge::Judgement judgement =
        *complaint != '\0' ? judge::Judgement{problem, judge::Verdict::does_not_compile,
                                              program.in_own_terms(complaint)}
                           : judge::judge(problem, solution, &reference, 0);
    program.refuse_if_unsupported(judgement.detail, version);
    write_report(json, judgement, {language});
  });
}

/// Whether a case's line is within the problem's bounds.
bool ladder_allows(const char* line) {
  return is_within_bounds(prepared_program().entry.problem, case_of(line));
}

/// How a harness's `reply` to a case's `line` compares with the right answer.
const char* ladder_check(const char* language, const char* line, const char* reply) {
  return answer({language}, [&](JsonWriter& json) {
    const Program& program = prepared_program();
    const judge::TestCase input = case_of(line);
    const judge::Reply right = right_reply(program.entry.problem, input);
    const judge::Outcome outcome = program.outcome_of(reply);
    json.field("problem", program.entry.problem.number);
    json.field("older_form", program.entry.problem.any_end);
    json.field("ladder", shortest_ladder(program.entry.problem, input));
    json.field("expected", judge::reply_text(right, {language}));
    json.field("got", judge::got_text({input, outcome}, {language}));
    json.field("is_right", outcome.has_reply() && outcome.reply == right);
    json.field("detail", outcome.detail);
  });
}
}

}  // namespace ladder::wasm
