#include "io/file.hpp"
#include "report/pair_lines.hpp"
#include "word_source.hpp"
#include "wordlist/pair_reader.hpp"

namespace ladder::app {
namespace {

/// How much input is answered at once. The more, the more work the pairs share; but whole ladders
/// share none, and take far more room than their questions.
constexpr std::size_t bytes_for_distances = 8 << 20;
constexpr std::size_t bytes_for_ladders = 1 << 18;

Exit run(const Arguments& arguments, Console& console) {
  const bool json = arguments.has("--json");
  const bool with_ladders = arguments.has("--ladders");
  const WordSource source(arguments, console);
  // Beside a list, --encoding may be meant for the list alone.
  io::File file(arguments.text("PAIRS"));
  wordlist::PairReader reader(file, arguments.text("--encoding"), arguments.has("--dict"),
                              source.lexicon().spelling(), arguments.has("--keep-punctuation"));
  Batch batch(source.graph(), {.avoid = source.avoid(), .any_end = arguments.has("--any-end")},
              console.control());

  Exit exit = Exit::yes;
  std::string line;
  while (reader.next(with_ladders ? bytes_for_ladders : bytes_for_distances)) {
    for (const Message& note : reader.take_notes()) console.note(note.english(with_dashes));
    const std::vector<WordPair>& pairs = reader.pairs();
    const auto ladders = with_ladders ? batch.ladders(pairs) : std::vector<Ladder>();
    const auto distances = with_ladders ? std::vector<std::int32_t>() : batch.distances(pairs);

    Output& out = console.out();
    std::size_t written = 0;
    const auto write_up_to = [&](std::size_t end) {
      for (; written < end; ++written) {
        const Ladder* ladder = with_ladders ? &ladders[written] : nullptr;
        const int steps = with_ladders ? static_cast<int>(ladder->size()) - 1 : distances[written];
        (json ? report::set_pair_json : report::set_pair_text)(line, pairs[written], steps, ladder);
        out.write(line);
      }
    };
    for (const wordlist::PairReader::BadLine& bad : reader.bad_lines()) {
      write_up_to(bad.pairs_before);
      console.error(bad.message.english(with_dashes));
      if (json) out.write(report::bad_line_json(bad.number, bad.message.english(with_dashes)));
      exit = Exit::error;
    }
    write_up_to(pairs.size());
    out.flush();
  }
  return exit;
}

}  // namespace

Command batch_command() {
  return {.name = "batch",
          .summary = "Find the steps between many pairs of words",
          .example = "echo cold warm | ladder batch -",
          .operands = {{"PAIRS", "A file with two words a line; - is stdin"}},
          .options = {{"--ladders", "", "Add a shortest ladder to each answer"},
                      {"--any-end", "", "Let a pair's second word be one that is not listed"}},
          .run = run};
}

}  // namespace ladder::app
