#include "word_source.hpp"

#include <algorithm>

#include <ladder/wordlist.hpp>

#include "api/reading.hpp"
#include "base/fail.hpp"
#include "report/wording.hpp"
#include "text/unicode.hpp"
#include "wordlist/word_filter.hpp"

namespace ladder::app {
namespace {

Spelling spelling_of(const Arguments& arguments) {
  return {.fold_accents = arguments.has("--fold-accents"),
          .keep_case = arguments.has("--keep-case")};
}

/// The options that apply to any file of words, whether a list or words to avoid.
ReadOptions decoding_of(const Arguments& arguments) {
  return {.encoding = arguments.text("--encoding"),
          .spelling = spelling_of(arguments),
          .keep_punctuation = arguments.has("--keep-punctuation")};
}

Lexicon with_notes_shown(const ListReading& list, Console& console) {
  for (const Message& note : list.notes) console.note(note.english(with_dashes));
  return list.lexicon;
}

Lexicon read_avoid_file(const std::string& path, const Arguments& arguments, Console& console) {
  return with_notes_shown(
      read_avoid_list(io::read_file(path, console.control()), decoding_of(arguments),
                      arguments.has("--dict"), console.control()),
      console);
}

std::vector<std::string> typed_words(const Arguments& arguments, std::string_view option) {
  std::vector<std::string> words = arguments.list(option, arguments.has("--keep-punctuation"));
  for (const std::string& word : words) require_printable(word);
  return words;
}

Lexicon inline_list(const Arguments& arguments) {
  std::vector<std::string> words = typed_words(arguments, "--words");
  if (arguments.has("--skip-capitalized")) {
    std::erase_if(words, [](std::string_view word) {
      const std::string_view first = text::take_letter(word);
      return normalize(first) != normalize(first, {.keep_case = true});
    });
  }
  return Lexicon(words, {}, spelling_of(arguments));
}

void check_file_options(const Arguments& arguments) {
  std::vector<std::string> files;
  for (const char* source : {"--dict", "--avoid-file", "PAIRS"}) {
    for (std::string& path : arguments.all(source)) files.push_back(std::move(path));
  }
  if (std::ranges::count(files, "-") + std::ranges::count(arguments.all("--exclude"), "-") > 1) {
    fail(Error::Kind::usage, "standard input ('-') can be read only once; put the rest in files");
  }
  for (const char* option : {"--dict-format", "--column", "--encoding"}) {
    const bool has_file =
        option == std::string_view("--encoding") ? !files.empty() : arguments.has("--dict");
    if (arguments.has(option) && !has_file) {
      fail(Error::Kind::usage, "{} describes a file, but there is none; add --dict FILE", option);
    }
  }
}

Lexicon own_list(const Arguments& arguments, Console& console) {
  ReadOptions options = decoding_of(arguments);
  options.format = arguments.text("--dict-format");
  options.column = arguments.text("--column");
  options.skip_capitalized = arguments.has("--skip-capitalized");
  std::vector<Lexicon> lists;
  for (const std::string& path : arguments.all("--dict")) {
    lists.push_back(with_notes_shown(
        read_list(io::read_file(path, console.control()), options, console.control()), console));
  }
  if (arguments.has("--words")) lists.push_back(inline_list(arguments));
  return Lexicon::merge(lists);
}

}  // namespace

std::vector<Option> word_list_options() {
  return {
      {"--dict",
       "FILE",
       "The word list; - is stdin. Repeat to merge. Default: built-in English",
       {},
       true},
      {"--words", "A,B,C", "The word list, given here", {}, true},
      {"--moves", "LIST", "Any of change (default), add-drop and anagram, with commas between"},
      {"--avoid", "A,B", "Words that no ladder may touch", {}, true},
      {"--avoid-file", "FILE", "A file of words to avoid", {}, true},
      {"--top", "N", "Keep only the N most familiar words"},
      {"--offensive",
       "RULE",
       "Slurs and obscenities. Default: block in the built-in list, allow in yours",
       {"block", "allow"}},
      {"--dict-format", "FORMAT", "The layout of --dict files, if it is not detected",
       word_list_formats()},
      {"--column", "NAME|N", "The column or key that holds the words"},
      {"--encoding", "NAME", "The encoding of input files, if it is not detected"},
      {"--fold-accents", "", "Read accented letters as plain ones"},
      {"--keep-case", "", "Tell capitals from small letters"},
      {"--skip-capitalized", "", "Leave out entries that start with a capital, such as names"},
      {"--keep-punctuation", "", "Keep entries with punctuation or spaces"},
  };
}

void require_printable(std::string_view word) {
  if (word.empty() || !text::is_utf8(word)) normalize(word);  // Throws, saying which.
  if (text::printable(word) == word) return;
  fail(Error::Kind::usage, "{} has a control character; remove it", text::quote(word));
}

std::vector<std::string> avoided_words(const Arguments& arguments, Console& console) {
  std::vector<std::string> words;
  for (const std::string& word : typed_words(arguments, "--avoid")) {
    words.push_back(normalize(word, spelling_of(arguments)));
  }
  for (const std::string& path : arguments.all("--avoid-file")) {
    const Lexicon listed = read_avoid_file(path, arguments, console);
    for (std::size_t index = 0; index < listed.size(); ++index) words.emplace_back(listed[index]);
  }
  std::sort(words.begin(), words.end());
  words.erase(std::unique(words.begin(), words.end()), words.end());
  return words;
}

WordSource::WordSource(const Arguments& arguments, Console& console)
    : moves_(parse_moves(arguments.text("--moves", "change"))),
      built_in_(!arguments.has("--dict") && !arguments.has("--words")) {
  check_file_options(arguments);
  const auto top = arguments.number("--top", 1);
  const bool block = arguments.text("--offensive", built_in_ ? "block" : "allow") == "block";
  if (built_in_) {
    before_top_ =
        Lexicon::english(block ? Offensive::block : Offensive::allow, spelling_of(arguments));
  } else {
    as_read_ = own_list(arguments, console);
    before_top_ = block ? as_read_.without_offensive() : as_read_;
  }
  lexicon_ = top ? before_top_.top(*top) : before_top_;
  if (top && lexicon_.size() > *top) {
    console.note(fmt::format("--top {} was rounded up to a whole level of the built-in list: {}",
                             *top, report::counted(lexicon_.size(), "word")));
  }
  avoid_ = avoided_words(arguments, console);
  const auto stray = std::find_if(avoid_.begin(), avoid_.end(), [&](const std::string& word) {
    return !wordlist::is_word(word) && !before_top_.contains(word);
  });
  if (stray != avoid_.end()) {
    console.note(
        fmt::format("{} is avoided as one word, which is not listed; if it is several, part them "
                    "with commas, or in a file with line ends",
                    text::quote(*stray)));
  }
}

std::string WordSource::word(std::string_view typed) const {
  require_printable(typed);
  return normalize(typed, lexicon_.spelling());
}

std::string WordSource::why_unlisted(std::string_view word) const {
  const std::string quoted = text::quote(word);
  if (before_top_.contains(word)) return quoted + " is not in the list: --top cut it";
  if ((built_in_ ? Lexicon::english(Offensive::allow, lexicon_.spelling()) : as_read_)
          .contains(word)) {
    return quoted + " is not in the list: it is blocked unless you give --offensive allow";
  }
  return quoted + " is not in the list";
}

void WordSource::note_unlisted_start(std::string_view word, Console& console) const {
  if (lexicon_.contains(word)) return;
  console.note(why_unlisted(word) + "; a ladder may still start there");
}

std::vector<std::string> WordSource::suggestions(std::string_view word) const {
  return usable_lexicon().near_spellings(word);
}

}  // namespace ladder::app
