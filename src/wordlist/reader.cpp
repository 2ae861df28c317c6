#include "wordlist/reader.hpp"

#include <algorithm>
#include <utility>

#include "io/decoder.hpp"
#include "wordlist/detect.hpp"
#include "wordlist/layouts.hpp"
#include "wordlist/plain_list.hpp"

namespace ladder::wordlist {
namespace {

/// A list copied from a chat or a README comes between two lines of backticks.
void erase_code_fence(Buffer<char>& text) {
  constexpr std::string_view fence = "```";
  std::string_view rest = trim(io::view_of(text));
  if (!rest.starts_with(fence) || !rest.ends_with(fence)) return;
  const auto erase = [&](std::string_view part) {
    std::fill_n(text.begin() + (part.data() - text.begin()), part.size(), ' ');
  };
  const std::string_view opening = take_line(rest);
  if (rest.empty()) return;
  erase(opening);
  erase(rest.substr(rest.size() - fence.size()));
}

/// Unicode's own line ends count only in a file that relies on them; elsewhere, as inside a JSON
/// string, they are unprintable characters.
void adopt_unicode_line_ends(Buffer<char>& text) {
  const std::string_view head = trim(io::view_of(text).substr(0, 8192));
  if (!text::has_unicode_line_ends(head) ||
      head.find_first_of("\r\n\"") != std::string_view::npos) {
    return;
  }
  text.truncate(text::replace_unicode_line_ends(text.data(), text.size()));
}

void read_layout(const Layout& layout, EntrySink& sink) {
  switch (layout.format) {
    case Format::words:
      return read_words(sink);
    case Format::commas:
      return read_commas(sink);
    case Format::counts:
    case Format::csv:
    case Format::tsv:
      return read_table(sink, layout.table);
    case Format::definitions:
      return read_definitions(sink);
    case Format::json:
      return read_json(sink);
    case Format::json_keys:
      return read_json_keys(sink);
    case Format::javascript:
      return read_javascript(sink);
    case Format::knuth:
      return read_knuth(sink);
    case Format::fasta:
      return read_fasta(sink);
    case Format::hunspell:
      return read_hunspell(sink);
    case Format::lines:
      break;  // `read_plain_list` reads it in place.
  }
}

void read_text(Buffer<char> text, std::string_view name, Role role, const ReadOptions& options,
               const Control& control, Reading& reading) {
  const Document document{name, io::view_of(text), role};
  std::optional<Layout> layout = declared_layout(document, options);
  if (!layout || layout->format == Format::lines) {
    const LineCounts counts = count_lines(document.text, control);
    if (!layout) layout = layout_of_lines(document, counts, options);
    if (layout->format == Format::lines) {
      read_plain_list(std::move(text), name, counts, options, control, reading);
      return;
    }
  }
  EntrySink sink(document, options, control, reading);
  read_layout(*layout, sink);
}

[[noreturn]] void refuse_empty(const std::string& name, const Skipped& skipped) {
  const std::optional<Message> summary = skipped.describe();
  if (!summary) {
    refuse({"no_words", "{file} has no words; check the file, or name its {--dict-format}", name});
  }
  if (skipped.count(SkipReason::capitalized) > 0) {
    refuse({"no_words_but_capitalized",
            "{file} has no words: {skipped}; leave out {--skip-capitalized}", name, *summary});
  }
  if (skipped.count(SkipReason::punctuation) > 0) {
    refuse({"no_words_but_punctuated", "{file} has no words: {skipped}", name, *summary});
  }
  refuse({"no_words_but_skipped",
          "{file} has no words: {skipped}; check the file, or name its {--dict-format}", name,
          *summary});
}

}  // namespace

Reading read_entries(io::Input input, Role role, const ReadOptions& options,
                     const Control& control) {
  Reading reading;
  const std::string name = input.name;
  Buffer<char> text =
      io::Decoder::decode(std::move(input), options.encoding, control, reading.notes);
  adopt_unicode_line_ends(text);
  erase_code_fence(text);
  read_text(std::move(text), name, role, options, control, reading);

  if (reading.entries.size() == 0 && !options.allow_empty) refuse_empty(name, reading.skipped);
  reading.skipped.report(name, reading.notes);
  return reading;
}

}  // namespace ladder::wordlist
