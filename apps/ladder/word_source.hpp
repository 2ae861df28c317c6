#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <ladder/graph.hpp>
#include <ladder/lexicon.hpp>

#include "arguments.hpp"
#include "command.hpp"
#include "console.hpp"

namespace ladder::app {

/// The options of every command that takes a word list.
std::vector<Option> word_list_options();

/// Throws unless `word` is UTF-8 with at least one letter and no control character.
void require_printable(std::string_view word);

/// The words of --avoid and --avoid-file, normalised, in order and without repeats.
std::vector<std::string> avoided_words(const Arguments& arguments, Console& console);

/// The word list that the options choose. Reading it prints the reader's notes.
class WordSource {
 public:
  WordSource(const Arguments& arguments, Console& console);

  /// After --offensive and --top. Pass `avoid()` with each question about it.
  [[nodiscard]] const Lexicon& lexicon() const { return lexicon_; }
  [[nodiscard]] const std::vector<std::string>& avoid() const { return avoid_; }
  [[nodiscard]] Moves moves() const { return moves_; }
  [[nodiscard]] Graph graph() const { return Graph(lexicon_, moves_); }

  /// With the avoided words taken out too, for questions about the whole list.
  [[nodiscard]] Lexicon usable_lexicon() const { return lexicon_.without(avoid_); }
  [[nodiscard]] Graph usable_graph() const { return Graph(usable_lexicon(), moves_); }

  /// A word from the command line, checked and normalised.
  [[nodiscard]] std::string word(std::string_view typed) const;

  /// Usable words that unlisted `word` may be a slip for.
  [[nodiscard]] std::vector<std::string> suggestions(std::string_view word) const;

  /// Says that normalised `word` is not listed, and names the option that removed it, if one did.
  [[nodiscard]] std::string why_unlisted(std::string_view word) const;

  /// Tells the user if a ladder's normalised first word is not listed.
  void note_unlisted_start(std::string_view word, Console& console) const;

 private:
  Moves moves_;
  bool built_in_;
  Lexicon as_read_;
  Lexicon before_top_;
  Lexicon lexicon_;
  std::vector<std::string> avoid_;
};

}  // namespace ladder::app
