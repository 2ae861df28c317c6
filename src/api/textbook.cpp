#include <array>

#include <ladder/textbook.hpp>

#include "api/textbook_instance.hpp"
#include "base/fail.hpp"
#include "base/progress_ticker.hpp"
#include "methods/run.hpp"
#include "text/unicode.hpp"

namespace ladder {
namespace {

/// In the enumerators' order.
constexpr std::array<std::string_view, 5> method_names = {"exhaustive", "scan", "alphabet",
                                                          "wildcard", "bidirectional"};

/// Watches only to report progress, which lets the caller stop a long search.
struct ProgressWatcher : methods::Unwatched {
  explicit ProgressWatcher(const Control& control) : ticker(control, "searching") {}
  void tried(const methods::Word& candidate, bool /*is_neighbor*/) {
    ticker.tick(candidate.size());
  }

  ProgressTicker ticker;
};

}  // namespace

Method parse_method(std::string_view name) {
  for (std::size_t index = 0; index < method_names.size(); ++index) {
    if (method_names[index] == name) return static_cast<Method>(index);
  }
  fail(Error::Kind::usage,
       Message("unknown_textbook_method", {{"name", text::quote(name)}}).about("method"));
}

std::string_view to_string(Method method) {
  return method_names.at(static_cast<std::size_t>(method));
}

Ladder textbook_ladder(Method method, const Lexicon& lexicon, std::string_view from,
                       std::string_view to, const Control& control) {
  const std::string first = normalize(from, lexicon.spelling());
  const std::string last = normalize(to, lexicon.spelling());
  if (first == last) return {first};
  if (text::count_letters(first) != text::count_letters(last) || !lexicon.contains(last)) return {};

  text::Alphabet alphabet(lexicon.spelling());
  const methods::Instance instance = make_instance(lexicon, first, last, alphabet, control);
  const auto run = [&](auto watcher) { return methods::run(method, instance, watcher); };
  const methods::Words path =
      control.on_progress ? run(ProgressWatcher(control)) : run(methods::Unwatched{});

  Ladder ladder;
  for (const methods::Word& word : path) ladder.push_back(alphabet.decode(word));
  return ladder;
}

}  // namespace ladder
