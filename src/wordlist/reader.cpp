#include "wordlist/reader.hpp"

#include <algorithm>
#include <utility>

#include "wordlist/decode.hpp"
#include "wordlist/detect.hpp"
#include "wordlist/layouts.hpp"
#include "wordlist/plain_list.hpp"

namespace ladder::wordlist {
namespace {

/// A list copied from a chat or a README comes between two lines of backticks.
void erase_code_fence(Buffer<char>& text) {
  constexpr std::string_view fence = "```";
  std::string_view rest = trim(view_of(text));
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
  const std::string_view head = trim(view_of(text).substr(0, 8192));
  if (!has_unicode_line_ends(head) || head.find_first_of("\r\n\"") != std::string_view::npos)
    return;
  text.truncate(replace_unicode_line_ends(text.data(), text.size()));
}

void read_layout(const Layout& layout, Harvest& harvest) {
  switch (layout.format) {
    case Format::words:
      return read_words(harvest);
    case Format::commas:
      return read_commas(harvest);
    case Format::counts:
    case Format::csv:
    case Format::tsv:
      return read_table(harvest, layout.table);
    case Format::definitions:
      return read_definitions(harvest);
    case Format::json:
      return read_json(harvest);
    case Format::json_keys:
      return read_json_keys(harvest);
    case Format::javascript:
      return read_javascript(harvest);
    case Format::knuth:
      return read_knuth(harvest);
    case Format::fasta:
      return read_fasta(harvest);
    case Format::hunspell:
      return read_hunspell(harvest);
    case Format::lines:
      break;  // Its words stay in the text, so it takes no harvest.
  }
}

void read_text(Buffer<char> text, const std::string& name, const ReadOptions& options,
               const Control& control, Reading& reading) {
  const Document document{name, view_of(text)};
  std::optional<Layout> layout = declared_layout(document, options);
  if (!layout || layout->format == Format::lines) {
    const LineCensus census = take_census(document.text, control);
    if (!layout) layout = layout_of_lines(document, census, options);
    if (layout->format == Format::lines) {
      read_plain_list(std::move(text), name, census, options, control, reading);
      return;
    }
  }
  Harvest harvest(document, options, control, reading);
  read_layout(*layout, harvest);
}

[[noreturn]] void refuse_empty(const std::string& name, const Skipped& skipped) {
  const std::string story = skipped.describe();
  if (skipped.count(Flaw::capitalized) > 0) {
    fail(Error::Kind::input, "{} has no words: {}; leave out --skip-capitalized", name, story);
  }
  if (skipped.count(Flaw::punctuation) > 0) {
    fail(Error::Kind::input, "{} has no words: {}", name, story);
  }
  fail(Error::Kind::input, "{} has no words{}; check the file, or name its --dict-format", name,
       story.empty() ? "" : ": " + story);
}

}  // namespace

Reading read_entries(Buffer<char> bytes, const std::string& name, const ReadOptions& options,
                     const Control& control) {
  Reading reading;
  Buffer<char> text = decode(std::move(bytes), name, options.encoding, control, reading.notes);
  adopt_unicode_line_ends(text);
  erase_code_fence(text);
  read_text(std::move(text), name, options, control, reading);

  if (reading.entries.size() == 0 && !options.allow_empty) refuse_empty(name, reading.skipped);
  const std::string skipped = reading.skipped.describe();
  if (!skipped.empty()) reading.notes.push_back(name + ": " + skipped);
  return reading;
}

}  // namespace ladder::wordlist
