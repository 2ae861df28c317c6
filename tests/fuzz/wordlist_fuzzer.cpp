// Feeds the word list reader arbitrary bytes; scripts/fuzz builds and runs it.
// The last two bytes of an input choose the file's name and the options.

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string>
#include <string_view>

#include <ladder/wordlist.hpp>

#include "text/unicode.hpp"

namespace {

using ladder::ReadOptions;

constexpr auto names = std::to_array<std::string_view>(
    {"a.txt", "a", "a.csv", "a.tsv", "a.json", "a.js", "a.dic", "a.fasta"});
constexpr auto columns = std::to_array<std::string_view>({"", "", "2", "word"});
constexpr auto encodings = std::to_array<std::string_view>({"", "", "utf-8", "utf-16le"});

void require(bool holds, std::string_view promise, std::string_view subject) {
  if (holds) return;
  std::cerr << "broken: " << promise << ": " << ladder::text::quote(subject) << '\n';
  std::abort();
}

bool is_printable(std::string_view text) { return ladder::text::printable(text) == text; }

ReadOptions options_from(unsigned choice, unsigned flags) {
  const auto formats = ladder::word_list_formats();
  const std::size_t format = choice / names.size();
  return {.format = std::string(format >= 32 - formats.size() ? formats[31 - format] : ""),
          .column = std::string(columns[flags >> 4 & 3]),
          .encoding = std::string(encodings[flags >> 6 & 3]),
          .spelling = {.fold_accents = (flags & 1) != 0, .keep_case = (flags & 2) != 0},
          .skip_capitalized = (flags & 4) != 0,
          .keep_punctuation = (flags & 8) != 0};
}

/// The words, one a line, after checking each.
std::string checked_words(const ladder::Lexicon& lexicon) {
  std::string lines;
  for (std::size_t index = 0; index < lexicon.size(); ++index) {
    const std::string_view word = lexicon[index];
    require(!word.empty() && is_printable(word), "a word is printable UTF-8", word);
    require(lexicon.find(word) == index, "a word can be looked up", word);
    lines.append(word).push_back('\n');
  }
  return lines;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size < 2) return 0;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size - 2);
  const ReadOptions options = options_from(data[size - 2], data[size - 1]);
  ladder::WordList list;
  try {
    list = ladder::parse_word_list(bytes, names[data[size - 2] % names.size()], options);
  } catch (const ladder::Error& error) {
    require(is_printable(error.what()), "an error is one printable line", error.what());
    return 0;
  }
  for (const std::string& note : list.notes) require(is_printable(note), "a note is too", note);
  const std::string words = checked_words(list.lexicon);
  if (options.keep_punctuation) return 0;
  const ladder::WordList again =
      ladder::parse_word_list(words, "words.txt", {.spelling = options.spelling});
  require(checked_words(again.lexicon) == words, "the words read back as they are", words);
  return 0;
}
