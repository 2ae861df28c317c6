// wordladder._core: the public C++ API in plain Python values. The package's Python files give it
// its names, defaults and documentation. One file, because pybind11's headers are slow to compile.

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <ladder/analysis.hpp>
#include <ladder/batch.hpp>
#include <ladder/game.hpp>
#include <ladder/puzzle.hpp>
#include <ladder/wordlist.hpp>

#include "engine.hpp"
#include "words.hpp"

namespace ladder::python {
namespace {

using namespace py::literals;

void translate_error(std::exception_ptr thrown) {
  try {
    if (thrown) std::rethrow_exception(std::move(thrown));
  } catch (const Error& error) {
    PyErr_SetString(error.kind() == Error::Kind::file ? PyExc_OSError : PyExc_ValueError,
                    error.what());
  }
}

/// A list of `value(0)` to `value(size - 1)`.
template <class Value>
py::list tabulate(std::size_t size, Value value) {
  py::list list;
  for (std::size_t index = 0; index < size; ++index) {
    handle_signals();
    list.append(value(index));
  }
  return list;
}

void bind_lexicon_sources(py::module_& module) {
  py::class_<Spelling>(module, "Spelling")
      .def(py::init<bool, bool>())
      .def_readonly("fold_accents", &Spelling::fold_accents)
      .def_readonly("keep_case", &Spelling::keep_case);

  module.def("counted", [](py::handle given, const std::vector<double>& counts, Spelling spelling) {
    const auto words = words_of(given, "words");
    return without_gil([&] { return Lexicon(words, counts, spelling, interruptible()); });
  });
  module.def("graded", [](py::handle given, const std::vector<int>& levels, Spelling spelling) {
    const auto words = words_of(given, "words");
    return without_gil([&] { return Lexicon::graded(words, levels, spelling); });
  });
  module.def("english", [](bool block, Spelling spelling) {
    return Lexicon::english(block ? Offensive::block : Offensive::allow, spelling);
  });
  module.def("read", [](const std::string& path, std::string format, std::string column,
                        std::string encoding, Spelling spelling, bool skip_capitalized,
                        bool keep_punctuation) {
    const ReadOptions options{std::move(format), std::move(column), std::move(encoding),
                              spelling,          skip_capitalized,  keep_punctuation};
    const WordList list =
        without_gil([&] { return read_word_list(path, options, interruptible()); });
    return py::make_tuple(list.lexicon, list.notes);
  });
}

void bind_lexicon(py::module_& module) {
  py::class_<Lexicon>(module, "Lexicon")
      .def("size", &Lexicon::size)
      .def("spelling", &Lexicon::spelling)
      .def("contains",
           [](const Lexicon& self, py::handle word) { return self.contains(word_of(word)); })
      .def("top", [](const Lexicon& self,
                     std::size_t count) { return without_gil([&] { return self.top(count); }); })
      .def("with_letters",
           [](const Lexicon& self, std::size_t letters) {
             return without_gil([&] { return self.with_letters(letters); });
           })
      .def(
          "without_offensive",
          [](const Lexicon& self) { return without_gil([&] { return self.without_offensive(); }); })
      .def("words",
           [](const Lexicon& self) {
             return tabulate(self.size(), [&](std::size_t index) { return self[index]; });
           })
      .def("ranks",
           [](const Lexicon& self) {
             return tabulate(self.has_familiarity() ? self.size() : 0,
                             [&](std::size_t index) { return self.rank(index); });
           })
      .def("levels", [](const Lexicon& self) {
        return tabulate(self.size() > 0 && self.level(0) ? self.size() : 0,
                        [&](std::size_t index) { return self.level(index); });
      });
}

/// Binds a Solver's method that takes two words and constraints.
template <auto method>
auto question(Engine& engine, py::handle start, py::handle end, py::handle avoid, bool any_end) {
  const std::string_view from = word_of(start);
  const std::string_view to = word_of(end);
  const Constraints constraints{words_of(avoid, "avoid"), any_end};
  return engine.ask([&](Solver& solver) { return (solver.*method)(from, to, constraints); });
}

py::object gap_fields(const std::optional<Gap>& gap) {
  if (!gap) return py::none();
  return py::make_tuple(to_string(gap->reason), gap->from, gap->to, gap->from_island,
                        gap->to_island);
}

py::tuple solve(Engine& engine, py::handle start, py::handle end, py::handle avoid, bool any_end,
                py::handle via, Cost cost) {
  const std::string_view from = word_of(start);
  const std::string_view to = word_of(end);
  const Constraints constraints{words_of(avoid, "avoid"), any_end};
  const Route route{words_of(via, "via"), cost};
  const Answer answer =
      engine.ask([&](Solver& solver) { return solver.solve(from, to, constraints, route); });
  return py::make_tuple(answer.ladder, answer.cost, gap_fields(answer.gap));
}

std::vector<std::string> neighbors(const Engine& engine, py::handle given) {
  const std::string_view word = word_of(given);
  return without_gil([&] { return engine.graph().neighbors(word, interruptible()); });
}

/// Binds a Batch's method.
template <auto method>
auto batch(const Engine& engine, py::handle given, py::handle avoid, bool any_end,
           unsigned threads) {
  const Constraints constraints{words_of(avoid, "avoid"), any_end};
  const std::vector<std::string> ends = ends_of(given);
  return without_gil([&] {
    std::vector<WordPair> pairs(ends.size() / 2);
    for (std::size_t at = 0; at < pairs.size(); ++at) pairs[at] = {ends[2 * at], ends[2 * at + 1]};
    return (Batch(engine.graph(), constraints, interruptible(threads)).*method)(pairs);
  });
}

/// Binds a function of a whole graph.
template <auto function>
auto survey(const Engine& engine, unsigned threads) {
  return without_gil([&] { return function(engine.graph(), interruptible(threads)); });
}

void prepare(const Engine& engine, unsigned threads) {
  without_gil([&] { engine.graph().prepare(interruptible(threads)); });
}

py::dict summary_fields(const Summary& summary) {
  return py::dict("words"_a = summary.words, "edges"_a = summary.edges,
                  "components"_a = summary.components, "isolated"_a = summary.isolated,
                  "largest_component"_a = summary.largest_component,
                  "max_degree"_a = summary.max_degree, "best_connected"_a = summary.best_connected,
                  "first_isolated"_a = summary.first_isolated);
}

py::tuple summaries(const Engine& engine, unsigned threads) {
  const Statistics found = survey<statistics>(engine, threads);
  py::dict by_length;
  for (const auto& [letters, summary] : found.by_length) {
    by_length[py::int_(letters)] = summary_fields(summary);
  }
  return py::make_tuple(summary_fields(found.total), by_length);
}

py::list edges(const Engine& engine) {
  std::vector<std::pair<std::string, std::string>> found;
  without_gil([&] {
    for_each_edge(
        engine.graph(), [&](auto a, auto b) { found.emplace_back(a, b); }, interruptible());
  });
  return tabulate(found.size(), [&](std::size_t at) { return found[at]; });
}

std::optional<std::string> optional_word(py::handle word) {
  return word.is_none() ? std::nullopt : std::optional<std::string>(word_of(word));
}

py::list puzzles(const Engine& engine, std::optional<std::size_t> letters,
                 std::optional<std::size_t> steps, std::size_t number, std::uint64_t seed,
                 bool unique, const std::optional<std::string>& grade, py::handle start,
                 py::handle end, std::optional<int> level, std::optional<std::size_t> familiar,
                 std::optional<std::string> daily, py::handle exclude, unsigned threads) {
  PuzzleRequest request{.letters = letters,
                        .steps = steps,
                        .number = number,
                        .seed = seed,
                        .unique = unique,
                        .from = optional_word(start),
                        .to = optional_word(end),
                        .level = level,
                        .familiar = familiar,
                        .daily = std::move(daily)};
  if (grade) request.grade = parse_grade(*grade);
  const std::vector<std::string> ends = ends_of(exclude);
  for (std::size_t at = 0; at < ends.size(); at += 2) {
    request.exclude.emplace_back(ends[at], ends[at + 1]);
  }
  const Pack pack =
      without_gil([&] { return make_puzzles(engine.graph(), request, interruptible(threads)); });
  return tabulate(pack.puzzles.size(), [&](std::size_t at) {
    const Puzzle& puzzle = pack.puzzles[at];
    return py::make_tuple(puzzle.ladder, puzzle.count, puzzle.difficulty, to_string(puzzle.grade),
                          puzzle.date);
  });
}

py::tuple check(const Engine& engine, py::handle given, py::handle avoid, bool any_end) {
  const std::vector<std::string> words = words_of(given, "ladder");
  const Constraints constraints{words_of(avoid, "avoid"), any_end};
  const Verdict verdict = without_gil(
      [&] { return Referee(engine.graph(), constraints, interruptible()).check(words); });
  if (!verdict.fault)
    return py::make_tuple(true, verdict.steps(), verdict.par, py::none(), py::none());
  return py::make_tuple(false, verdict.steps(), verdict.par, verdict.position,
                        to_string(*verdict.fault));
}

py::tuple hint(const Engine& engine, py::handle start, py::handle end, py::handle avoid,
               bool any_end) {
  const std::string_view from = word_of(start);
  const std::string_view to = word_of(end);
  const Constraints constraints{words_of(avoid, "avoid"), any_end};
  const Hint found = without_gil(
      [&] { return Referee(engine.graph(), constraints, interruptible()).hint(from, to); });
  return py::make_tuple(found.steps, found.next, gap_fields(found.gap));
}

void bind_engine(py::module_& module) {
  py::enum_<Cost>(module, "Cost")
      .value("steps", Cost::steps)
      .value("rarity", Cost::rarity)
      .value("alphabet", Cost::alphabet);

  // Each ladder takes a moment, so this keeps the GIL, which also lets threads share an iterator.
  py::class_<Ladders>(module, "Ladders").def("next", [](Ladders& self) {
    handle_signals();
    return self.next();
  });

  py::class_<Engine>(module, "Engine")
      .def(py::init([](const Lexicon& lexicon, const std::string& moves) {
        return Engine(Graph(lexicon, parse_moves(moves)));
      }))
      .def("moves", [](const Engine& self) { return to_string(self.graph().moves()); })
      .def("prepare", prepare)
      .def("neighbors", neighbors)
      .def("distance", question<&Solver::distance>)
      .def("count", question<&Solver::count>)
      .def("ladders", question<&Solver::ladders>)
      .def("solve", solve)
      .def("distances", batch<&Batch::distances>)
      .def("any_ladders", batch<&Batch::ladders>)
      .def("summaries", summaries)
      .def("hardest_ladder", survey<hardest_ladder>)
      .def("distance_histogram", survey<distance_histogram>)
      .def("edges", edges)
      .def("puzzles", puzzles)
      .def("check", check)
      .def("hint", hint);
}

}  // namespace
}  // namespace ladder::python

PYBIND11_MODULE(_core, module) {
  using namespace ladder::python;
  module.attr("version") = LADDER_VERSION;
  py::register_local_exception_translator(translate_error);
  bind_lexicon(module);
  bind_lexicon_sources(module);
  bind_engine(module);
}
