// What the commands about a whole list share: --letters and --output.
#pragma once

#include <functional>

#include "base/limits.hpp"
#include "word_source.hpp"

namespace ladder::app {

inline Option letters_option() { return {"--letters", "N", "Only the words of N letters"}; }

inline Option output_option() {
  return {"--output", "FILE", "Write to this file, whole or not at all, in place of stdout"};
}

/// The graph of the usable words, or of those with --letters letters.
inline Graph whole_graph(const Arguments& arguments, Console& console) {
  const auto letters = arguments.number("--letters", 1, max_word_letters);
  const WordSource source(arguments, console);
  if (!letters) return source.usable_graph();
  if (source.moves().add_drop)
    console.note("--letters keeps one length, so add-drop joins nothing");
  return Graph(source.usable_lexicon().with_letters(*letters), source.moves());
}

/// Has `produce` write to the --output file, or to stdout.
inline void write_result(const Arguments& arguments, Console& console,
                         const std::function<void(Output&)>& produce) {
  if (!arguments.has("--output")) return produce(console.out());
  write_file(arguments.text("--output"), produce);
}

}  // namespace ladder::app
