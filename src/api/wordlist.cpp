#include <utility>

#include <ladder/wordlist.hpp>

#include "api/access.hpp"
#include "api/reading.hpp"
#include "io/encoding.hpp"
#include "text/unicode.hpp"
#include "wordlist/reader.hpp"

namespace ladder {
namespace {

ListReading read_as(wordlist::Role role, io::Input input, const ReadOptions& options,
                    const Control& control) {
  wordlist::Reading reading = wordlist::read_entries(std::move(input), role, options, control);
  auto table = lexicon::build_table(std::move(reading.entries), options.spelling, control);
  return {detail::Access::lexicon(std::move(table)), std::move(reading.notes)};
}

WordList in_library_style(ListReading reading) {
  WordList list{std::move(reading.lexicon)};
  for (const Message& note : reading.notes) list.notes.push_back(note.english(library_style));
  return list;
}

}  // namespace

bool is_plain_list(io::Input input, const ReadOptions& options) {
  return read_entries(std::move(input), wordlist::Role::word_list, options, {}).is_plain;
}

ListReading read_list(io::Input input, const ReadOptions& options, const Control& control) {
  return read_as(wordlist::Role::word_list, std::move(input), options, control);
}

ListReading read_avoid_list(io::Input input, const ReadOptions& options, bool encoding_unless_utf8,
                            const Control& control) {
  ReadOptions own{.encoding = options.encoding,
                  .spelling = options.spelling,
                  .keep_punctuation = options.keep_punctuation,
                  .allow_empty = true};
  const std::string_view bytes = io::view_of(input.bytes);
  if (encoding_unless_utf8 && (text::is_utf8(bytes) || !io::evident_encoding(bytes).empty())) {
    own.encoding.clear();
  }
  return read_as(wordlist::Role::avoid_list, std::move(input), own, control);
}

WordList read_word_list(const std::filesystem::path& path, const ReadOptions& options,
                        const Control& control) {
  return in_library_style(read_list(io::read_file(path.string(), control), options, control));
}

WordList parse_word_list(std::string_view bytes, std::string_view name, const ReadOptions& options,
                         const Control& control) {
  return in_library_style(read_list(io::from_memory(name, bytes), options, control));
}

std::vector<std::string_view> word_list_formats() { return wordlist::format_names(); }

}  // namespace ladder
