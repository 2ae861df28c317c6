#include "lesson/record.hpp"

#include <algorithm>

#include <ladder/lock.hpp>
#include <ladder/solver.hpp>

#include "api/textbook_instance.hpp"
#include "base/fail.hpp"
#include "lesson/breadth_recorder.hpp"
#include "lesson/depth_recorder.hpp"
#include "lesson/setting.hpp"
#include "methods/lock.hpp"
#include "methods/run.hpp"
#include "text/unicode.hpp"

namespace ladder::lesson {
namespace {

/// A star, unless some word has a real one.
std::string choose_blank(const text::Alphabet& alphabet) {
  constexpr char32_t white_square = 0x25A1;
  std::string letters;
  for (char32_t id = 0; id < alphabet.size(); ++id) letters += alphabet[id];
  std::string blank = "*";
  for (char32_t next = white_square; letters.find(blank) != std::string::npos; ++next) {
    blank.clear();
    text::append_code_point(blank, next);
  }
  return blank;
}

/// Replaces the engine's ladder with the one that `search` finds, unless it runs out of work.
void finish(Trace& trace, const TraceBuilder& builder, const auto& search) {
  try {
    trace.answer.ladder = builder.spell(search());
  } catch (const WorkLimitReached&) {
    trace.finished = false;
  } catch (const methods::OverBudget&) {
    trace.finished = false;
  }
  trace.truncated |= !trace.finished;
}

}  // namespace

Setting::Setting(Method method, const Exercise& exercise, const Control& control)
    : graph(exercise.lexicon.without(exercise.avoid)),
      judge(graph, control),
      trace{.method = std::string(to_string(method)),
            .answer = judge.solve(exercise.from, exercise.to, {.avoid = exercise.avoid})} {
  const Answer& answer = trace.answer;
  if (std::max(text::count_letters(answer.from), text::count_letters(answer.to)) > max_letters) {
    fail(Error::Kind::limit,
         Message("lesson_word_too_long", {{"most", max_letters}})
             .about(text::count_letters(answer.from) > max_letters ? "from" : "to"));
  }

  alphabet = text::Alphabet(graph.lexicon().spelling());
  instance = make_instance(graph.lexicon(), answer.from, answer.to, alphabet, control);
  trace.blank = choose_blank(alphabet);
  trace.list = TraceBuilder(trace, 0, alphabet, control).excerpt(instance.words, listed_words);
  trace.letters = instance.letters.size();
  trace.from_listed = std::ranges::count(instance.words, instance.from) > 0;
  trace.to_listed = std::ranges::count(instance.words, instance.to) > 0;
}

Trace record(Method method, const Exercise& exercise, std::size_t frames, const Control& control) {
  Setting setting(method, exercise, control);
  const methods::Instance& instance = setting.instance;
  Trace trace = setting.trace;
  const Answer& answer = trace.answer;
  TraceBuilder builder(trace, frames, setting.alphabet, control);
  BreadthRecorder breadth(builder, [&](std::string_view from, std::string_view to) {
    return setting.judge.distance(from, to);
  });
  DepthRecorder depth(builder);
  if (answer.gap && answer.gap->reason == Reason::end_avoided) {
    breadth.refuse();
  } else if (method == Method::exhaustive) {
    finish(trace, builder, [&] { return methods::exhaustive(instance, depth); });
  } else {
    finish(trace, builder, [&] { return methods::run(method, instance, breadth); });
  }
  return trace;
}

Trace record_lock(const Exercise& exercise, std::size_t frames, const Control& control) {
  const std::size_t wheels = text::count_letters(exercise.from);
  if (wheels > max_wheels) {
    fail(Error::Kind::limit,
         Message("lesson_too_many_wheels", {{"most", max_wheels}}).about("from"));
  }
  const Lock judge(wheels, exercise.avoid);
  Trace trace{.method = "lock", .answer = judge.solve(exercise.from, exercise.to, control)};

  text::Alphabet digits;
  digits.encode("0123456789");
  TraceBuilder builder(trace, frames, digits, control);
  methods::Words dead_ends;
  for (const std::string& code : exercise.avoid) dead_ends.push_back(digits.encode(code));
  trace.list = builder.excerpt(dead_ends, listed_words);

  BreadthRecorder recorder(builder, [&](std::string_view from, std::string_view to) {
    if (control.on_progress) control.on_progress({"checking"});
    return judge.solve(from, to).steps();
  });
  finish(trace, builder, [&] {
    return methods::open_lock(digits.encode(exercise.from), digits.encode(exercise.to),
                              {dead_ends.begin(), dead_ends.end()}, recorder);
  });
  return trace;
}

}  // namespace ladder::lesson
