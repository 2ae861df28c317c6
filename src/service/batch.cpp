#include "service/batch.hpp"

#include <ladder/batch.hpp>

#include "format/json.hpp"
#include "format/word_cells.hpp"
#include "wordlist/pair_reader.hpp"

namespace ladder::service {
namespace {

/// How much input is answered at once. The more, the more work the pairs share; but whole ladders
/// share none, and take far more room than their questions.
constexpr std::size_t bytes_for_distances = 8 << 20;
constexpr std::size_t bytes_for_ladders = 1 << 18;

struct PairAnswer {
  WordPair pair;
  int steps;             ///< -1 if there is no ladder.
  const Ladder* ladder;  ///< Null unless ladders were asked for.
};

void set_line(std::string& line, const PairAnswer& answer) {
  line.assign(answer.pair.from) += '\t';
  line.append(answer.pair.to) += '\t';
  line += std::to_string(answer.steps);
  if (answer.ladder != nullptr) {
    line += '\t';
    for (const std::string& word : *answer.ladder) line.append(word) += ' ';
    if (!answer.ladder->empty()) line.pop_back();
  }
  line += '\n';
}

void set_row(std::string& row, const PairAnswer& answer) {
  row.assign(format::text_cell(answer.pair.from)) += ',';
  row.append(format::text_cell(answer.pair.to)) += ',';
  row += std::to_string(answer.steps);
  if (answer.ladder != nullptr) row.append(",").append(format::ladder_cell(*answer.ladder));
  row += "\r\n";
}

void write_line(format::JsonWriter& json, const PairAnswer& answer) {
  json.value([&] {
    json.field("from", answer.pair.from);
    json.field("to", answer.pair.to);
    json.field("found", answer.steps >= 0);
    json.field("steps", answer.steps >= 0 ? std::optional(answer.steps) : std::nullopt);
    json.field("length", answer.steps + 1);
    if (answer.ladder != nullptr) json.field("ladder", *answer.ladder);
  });
  json.end_line();
}

}  // namespace

void BatchRequest::declare(Table& table) {
  table.operand(pairs, "pairs", "A file with two words a line, or a table of pairs; - is stdin",
                Parameter::Type::file);
  table.flag(ladders, "ladders", "Add a shortest ladder to each answer");
  table.flag(any_end, "any-end", "Let a pair's second word be one that is not listed");
  table.flag(csv, "csv", "Write a table that is safe to open in a spreadsheet");
  list.has_other_file = true;
  list.declare(table);
}

void answer_pairs(Context& context, const BatchRequest& request, io::ByteSource& input,
                  const BatchOutput& output) {
  refuse_two_formats(request.csv && output.is_json, Message::mention("csv"), "json");
  const WordSource source = context.select(request.list);
  // Beside a list, the encoding may be meant for the list alone.
  wordlist::PairReader reader(input,
                              {.encoding = request.list.encoding.value_or(""),
                               .spelling = source.lexicon().spelling(),
                               .keep_punctuation = source.keeps_punctuation()},
                              !request.list.files.empty());
  Batch batch(source.graph(), {source.avoid(), request.any_end}, context.door.control);

  if (request.csv) {
    output.write(format::byte_order_mark(source.lexicon()));
    output.write(request.ladders ? "from,to,steps,ladder\r\n" : "from,to,steps\r\n");
  }
  format::JsonWriter json(output.write);
  std::string line;
  while (reader.next(request.ladders ? bytes_for_ladders : bytes_for_distances)) {
    context.door.warn(reader.take_notes());
    const std::vector<WordPair>& pairs = reader.pairs();
    const auto ladders = request.ladders ? batch.ladders(pairs) : std::vector<Ladder>();
    const auto distances = request.ladders ? std::vector<std::int32_t>() : batch.distances(pairs);

    std::size_t written = 0;
    const auto write_up_to = [&](std::size_t end) {
      for (; written < end; ++written) {
        const Ladder* ladder = request.ladders ? &ladders[written] : nullptr;
        const int steps = ladder ? static_cast<int>(ladder->size()) - 1 : distances[written];
        if (output.is_json) {
          write_line(json, {pairs[written], steps, ladder});
        } else {
          (request.csv ? set_row : set_line)(line, {pairs[written], steps, ladder});
          output.write(line);
        }
      }
    };
    for (const auto& bad : reader.bad_lines()) {
      write_up_to(bad.pairs_before);
      output.on_bad_line(reader.explain(bad));
      if (!output.is_json) continue;
      json.value([&] {
        json.field("line", bad.number);
        json.field("error", context.say(reader.explain(bad)));
      });
      json.end_line();
    }
    write_up_to(pairs.size());
    json.flush();
    output.flush();
  }
}

}  // namespace ladder::service
