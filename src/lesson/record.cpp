#include "lesson/record.hpp"

#include <algorithm>

#include <ladder/lock.hpp>
#include <ladder/solver.hpp>

#include "base/fail.hpp"
#include "lesson/breadth_recorder.hpp"
#include "lesson/depth_recorder.hpp"
#include "methods/lock.hpp"
#include "methods/problem.hpp"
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
void finish(Trace& trace, const TraceBuilder& film, const auto& search) {
  try {
    trace.answer.ladder = film.spell(search());
  } catch (const OutOfPatience&) {
    trace.finished = false;
  } catch (const methods::OverBudget&) {
    trace.finished = false;
  }
  trace.truncated |= !trace.finished;
}

}  // namespace

Trace record(Method method, const Exercise& question, std::size_t frames, const Control& control) {
  const Lexicon usable = question.lexicon.without(question.avoid);
  Solver judge(Graph{usable}, control);
  Trace trace{.method = std::string(to_string(method)),
              .answer = judge.solve(question.from, question.to, {.avoid = question.avoid})};
  const Answer& answer = trace.answer;
  if (std::max(text::count_letters(answer.from), text::count_letters(answer.to)) > max_letters) {
    fail(Error::Kind::limit, "the lesson follows words of up to {} letters; use solve for longer",
         max_letters);
  }

  text::Alphabet alphabet;
  const methods::Problem problem = methods::pose(usable, answer.from, answer.to, alphabet, control);
  trace.blank = choose_blank(alphabet);
  TraceBuilder film(trace, frames, alphabet, control);
  trace.list = film.excerpt(problem.words, listed_words);
  trace.from_listed = std::ranges::count(problem.words, problem.from) > 0;
  trace.to_listed = std::ranges::count(problem.words, problem.to) > 0;

  BreadthRecorder breadth(
      film, [&](std::string_view from, std::string_view to) { return judge.distance(from, to); });
  DepthRecorder depth(film);
  if (answer.gap && answer.gap->reason == Reason::end_avoided) {
    breadth.refuse();
  } else if (method == Method::exhaustive) {
    finish(trace, film, [&] { return methods::exhaustive(problem, depth); });
  } else {
    finish(trace, film, [&] { return methods::run(method, problem, breadth); });
  }
  return trace;
}

Trace record_lock(const Exercise& question, std::size_t frames, const Control& control) {
  const std::size_t wheels = text::count_letters(question.from);
  if (wheels > max_wheels) {
    fail(Error::Kind::limit, "the lesson follows locks of up to {} wheels; use lock for more",
         max_wheels);
  }
  const Lock judge(wheels, question.avoid);
  Trace trace{.method = "lock", .answer = judge.solve(question.from, question.to, control)};

  text::Alphabet digits;
  digits.encode("0123456789");
  TraceBuilder film(trace, frames, digits, control);
  methods::Words dead_ends;
  for (const std::string& code : question.avoid) dead_ends.push_back(digits.encode(code));
  trace.list = film.excerpt(dead_ends, listed_words);

  BreadthRecorder recorder(film, [&](std::string_view from, std::string_view to) {
    if (control.on_progress) control.on_progress({"checking"});
    return judge.solve(from, to).steps();
  });
  finish(trace, film, [&] {
    return methods::open_lock(digits.encode(question.from), digits.encode(question.to),
                              {dead_ends.begin(), dead_ends.end()}, recorder);
  });
  return trace;
}

}  // namespace ladder::lesson
