// wordladder._core: the service in plain Python values. The package's Python files give it its
// names, defaults and documentation. One file, because pybind11's headers are slow to compile.

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <ladder/analysis.hpp>
#include <ladder/batch.hpp>
#include <ladder/leetcode.hpp>

#include "api/graded.hpp"
#include "engine.hpp"
#include "io/input.hpp"
#include "keywords.hpp"
#include "service/solution.hpp"

namespace ladder::python {
namespace {

using service::Arguments;
using service::Context;
using service::WordSource;

void translate_error(std::exception_ptr thrown) {
  try {
    if (thrown) std::rethrow_exception(std::move(thrown));
  } catch (const Error& error) {
    set_error(error);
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

void bind_lexicon(py::module_& module) {
  py::class_<Spelling>(module, "Spelling")
      .def(py::init([](py::handle fold_accents, py::handle keep_case, py::handle language,
                       std::uint8_t version) {
             if (!language.is_none() && !PyUnicode_Check(language.ptr()))
               refuse_type("language", "a str", language);
             return Spelling{flag_of(fold_accents, "fold_accents"), flag_of(keep_case, "keep_case"),
                             language.is_none() ? "" : language.cast<std::string>(), version};
           }),
           py::arg(), py::arg(), py::arg(), py::arg("version") = Spelling().version)
      .def_property_readonly("language", [](const Spelling& self) { return self.language.code(); })
      .def_readonly("version", &Spelling::version)
      .def_readonly("fold_accents", &Spelling::fold_accents)
      .def_readonly("keep_case", &Spelling::keep_case);

  py::class_<Lexicon>(module, "Lexicon")
      .def("size", &Lexicon::size)
      .def("spelling", &Lexicon::spelling)
      .def("contains",
           [](const Lexicon& self, py::handle word) { return self.contains(word_of(word)); })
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

  module.def("counted", [](py::handle given, const std::vector<double>& counts, Spelling spelling) {
    const auto words = words_of(given, "words");
    return without_gil([&] { return Lexicon(words, counts, spelling, interruptible()); });
  });
  module.def("graded", [](py::handle given, const std::vector<int>& levels,
                          const std::vector<std::uint32_t>& ranks, Spelling spelling) {
    const auto words = words_of(given, "words");
    return without_gil([&] { return detail::graded_lexicon(words, levels, ranks, spelling); });
  });
}

struct GraphRequest {
  std::optional<std::uint64_t> letters;
  service::ListRequest list;

  void declare(service::Table& table) {
    table.number(letters, "letters", "", {1, UINT32_MAX});
    list.declare(table);
  }
};

/// The engine for a list as `keywords` change it, and the warnings from reading its files.
std::pair<Engine, std::vector<std::string>> select_list(const Engine& engine,
                                                        const py::dict& keywords) {
  const Arguments arguments = arguments_of("", service::parameters_of<GraphRequest>(), keywords);
  return without_gil([&] {
    std::vector<std::string> warnings;
    const Context context(
        {.control = interruptible(),
         .open_file = [](const std::string& path) { return io::read_file(path, interruptible()); },
         .on_warning =
             [&](const Message& note) { warnings.push_back(note.english(style_of(""))); }},
        engine.source());
    const auto request = context.read<GraphRequest>(arguments);
    WordSource source = context.select(request.list);
    if (request.letters) {
      const WordSource one_length(
          source.lexicon().with_letters(static_cast<std::size_t>(*request.letters)));
      service::ListRequest same_moves;
      same_moves.moves = request.list.moves;
      source = one_length.select(same_moves, context.door);
    }
    return std::pair(Engine(std::move(source)), std::move(warnings));
  });
}

std::string json_form(Context& context, std::string_view name, const Arguments& arguments) {
  return service::call(context, name, arguments);
}

std::string text_form(Context& context, std::string_view name, const Arguments& arguments) {
  std::string text;
  service::ask(context, name, arguments)
      ->write_text([&](std::string_view piece) { text += piece; }, context);
  return text;
}

/// For `solve` and `lock`, with `all`.
Ladders lazy_form(Context& context, std::string_view name, const Arguments& arguments) {
  const auto result = service::ask(context, name, arguments);
  return std::move(dynamic_cast<service::Solution&>(*result).ladders);
}

/// Binds one form of the answer to any question of the service.
template <auto form>
auto by_name(Engine& engine, const std::string& name, const py::dict& keywords,
             py::handle threads) {
  const service::Question* question = service::find_question(name);
  if (question == nullptr) throw py::key_error(name);
  const Arguments arguments = arguments_of(name, question->parameters(), keywords);
  const Control control = control_of(threads);
  try {
    return engine.ask([&](Workspace& workspace) {
      workspace.context.door.style = style_of(name);
      workspace.context.door.control = control;
      return form(workspace.context, name, arguments);
    });
  } catch (const Error& error) {
    set_error(error, name);
    throw py::error_already_set();
  }
}

// What runs in a loop or in bulk goes straight to the engine, with no JSON between.

Constraints constraints_of(py::handle avoid, py::handle any_end) {
  return {words_of(avoid, "avoid"), flag_of(any_end, "any_end")};
}

/// Binds a Solver's method that takes two words and constraints.
template <auto method>
auto direct(Engine& engine, py::handle start, py::handle end, py::handle avoid,
            py::handle any_end) {
  const std::string_view from = word_of(start);
  const std::string_view to = word_of(end);
  const Constraints constraints = constraints_of(avoid, any_end);
  return engine.ask(
      [&](Workspace& workspace) { return (workspace.solver.*method)(from, to, constraints); });
}

/// Binds a Batch's method.
template <auto method>
auto batch(const Engine& engine, py::handle given, py::handle avoid, py::handle any_end,
           py::handle threads) {
  const Control control = control_of(threads);
  const Constraints constraints = constraints_of(avoid, any_end);
  const std::vector<std::string> ends = ends_of(given);
  return without_gil([&] {
    std::vector<WordPair> pairs(ends.size() / 2);
    for (std::size_t at = 0; at < pairs.size(); ++at) pairs[at] = {ends[2 * at], ends[2 * at + 1]};
    return (Batch(engine.graph(), constraints, control).*method)(pairs);
  });
}

void prepare(const Engine& engine, py::handle threads) {
  const Control control = control_of(threads);
  without_gil([&] { engine.graph().prepare(control); });
}

std::size_t prepare_distances(const Engine& engine, py::handle threads) {
  const Control control = control_of(threads);
  return without_gil([&] { return engine.graph().prepare_distances(control); });
}

/// The service would add the statistics, which take longer than this.
Ladder hardest(const Engine& engine, py::handle threads) {
  const Control control = control_of(threads);
  return without_gil([&] { return hardest_ladder(engine.graph(), control); });
}

py::list edges(const Engine& engine) {
  std::vector<std::pair<std::string, std::string>> found;
  without_gil([&] {
    for_each_edge(
        engine.graph(), [&](auto a, auto b) { found.emplace_back(a, b); }, interruptible());
  });
  return tabulate(found.size(), [&](std::size_t at) { return found[at]; });
}

void bind_engine(py::module_& module) {
  // Each ladder takes a moment, so this keeps the GIL, which also lets threads share an iterator.
  py::class_<Ladders>(module, "Ladders").def("next", [](Ladders& self) {
    handle_signals();
    return self.next();
  });

  py::class_<Engine>(module, "Engine")
      .def(py::init([](const std::optional<Lexicon>& lexicon) {
        return lexicon ? Engine(WordSource(*lexicon)) : Engine();
      }))
      .def("select", select_list)
      .def("lexicon", [](const Engine& self) { return self.source().lexicon(); })
      .def("moves", [](const Engine& self) { return to_string(self.source().moves()); })
      .def("json", by_name<json_form>)
      .def("text", by_name<text_form>)
      .def("lazy", by_name<lazy_form>)
      .def("prepare", prepare)
      .def("prepare_distances", prepare_distances)
      .def("distance", direct<&Solver::distance>)
      .def("ladders", direct<&Solver::ladders>)
      .def("distances", batch<&Batch::distances>)
      .def("any_ladders", batch<&Batch::ladders>)
      .def("hardest_ladder", hardest)
      .def("edges", edges);
  module.def("words", words_of);
  module.def("ends", ends_of);
}

/// The judges' functions take each byte for a letter, which is right only for ASCII.
std::string_view ascii(std::string_view word) {
  if (std::ranges::all_of(word, [](unsigned char byte) { return byte < 0x80; })) return word;
  throw py::value_error("'" + std::string(word) + "' is not ASCII; use a Graph for such words");
}

template <class Function>
auto judges_form(Function function) {
  return [function](py::handle start, py::handle end, py::handle given, const char* name) {
    const std::string_view from = ascii(word_of(start));
    const std::string_view to = ascii(word_of(end));
    const std::vector<std::string> words = words_of(given, name);
    std::ranges::for_each(words, ascii);
    return without_gil([&] { return function(from, to, words); });
  };
}

void bind_judges(py::module_& module) {
  module.def("ladder_length",
             judges_form([](const auto&... given) { return leetcode::ladderLength(given...); }));
  module.def("find_ladders", judges_form(leetcode::findLadders));
  module.def("min_mutation", judges_form(leetcode::minMutation));
  module.def("open_lock", [](py::handle given, py::handle code) {
    const std::vector<std::string> dead_ends = words_of(given, "deadends");
    const std::string_view target = word_of(code);
    return without_gil([&] { return leetcode::openLock(dead_ends, target); });
  });
}

}  // namespace
}  // namespace ladder::python

PYBIND11_MODULE(_core, module) {
  using namespace ladder::python;
  module.attr("version") = LADDER_VERSION;
  py::register_local_exception_translator(translate_error);
  bind_lexicon(module);
  bind_engine(module);
  bind_judges(module);
}
