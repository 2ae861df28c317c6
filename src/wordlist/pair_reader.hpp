#pragma once

#include <cstddef>
#include <deque>
#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/batch.hpp>
#include <ladder/wordlist.hpp>

#include "io/decoder.hpp"
#include "io/rows.hpp"
#include "wordlist/word_filter.hpp"

namespace ladder::wordlist {

/// Reads a stream of word pairs a slice at a time, in bounded memory: plain lines of two words, or
/// the rows of a .csv or .tsv file.
class PairReader {
 public:
  struct BadLine {
    std::size_t pairs_before;  ///< In its slice.
    std::size_t number;
    Message cause;
  };

  /// `options.encoding` and `unless_utf8` are as for io::Decoder. A pack is a table whatever its
  /// name if it has a header, and may have dates and a title.
  PairReader(io::ByteSource& source, const ReadOptions& options, bool unless_utf8,
             bool is_pack = false)
      : decoder_(source, options.encoding, unless_utf8), options_(options), is_pack_(is_pack) {}

  /// Moves to the next slice: about `bytes` of input, or less if a pipe has no more for now.
  /// False at the end.
  bool next(std::size_t bytes);

  /// What was assumed since the last call; in the last slice, also what was skipped.
  std::vector<Message> take_notes();

  /// The slice's pairs, normalised.
  [[nodiscard]] const std::vector<WordPair>& pairs() const { return pairs_; }
  [[nodiscard]] const std::vector<BadLine>& bad_lines() const { return bad_lines_; }
  [[nodiscard]] Message explain(const BadLine& line) const;

  // Of a pack, and empty where it has none.
  std::vector<std::string> dates;  ///< One for each pair so far.
  std::string title;
  std::string format;  ///< Empty for format 1 too.

 private:
  void fill(std::size_t bytes);
  void find_header();
  void read_rows(std::string_view text);
  void add_row(const io::Rows& rows);
  void add_line(std::string_view line);
  void add_pair(WordPair pair, std::string_view line, std::string_view date);
  void reject(Message cause);

  io::Decoder decoder_;
  ReadOptions options_;
  bool is_pack_;
  Skipped skipped_;
  std::vector<Message> notes_;
  bool has_noted_cells_ = false;

  std::optional<char> separator_;    ///< Of a table; 0 for plain lines. Nothing until it is known.
  std::vector<std::string> header_;  ///< In lower case. Empty if there is none.
  std::size_t rows_above_data_ = 0;
  std::size_t from_ = 0;
  std::size_t to_ = 1;

  std::string text_;
  std::size_t used_ = 0;  ///< Of `text_`, by the current slice.
  std::size_t line_number_ = 0;
  bool ended_ = false;
  bool in_overlong_line_ = false;
  std::exception_ptr failure_;  ///< Kept until the lines before it have been answered.

  std::vector<WordPair> pairs_;
  std::deque<std::string> respelled_;  ///< The words that do not lie in `text_`.
  std::vector<BadLine> bad_lines_;
};

}  // namespace ladder::wordlist
