#pragma once

#include <cstddef>
#include <deque>
#include <exception>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/batch.hpp>

#include "base/message.hpp"
#include "io/decoder.hpp"

namespace ladder::wordlist {

/// Reads a stream of word pairs a slice at a time, in bounded memory.
class PairReader {
 public:
  struct BadLine {
    std::size_t pairs_before;  ///< In its slice.
    std::size_t number;
    Message message;
  };

  /// `encoding` and `unless_utf8` are as for io::Decoder.
  PairReader(io::ByteSource& source, std::string_view encoding, bool unless_utf8, Spelling spelling,
             bool keep_punctuation)
      : decoder_(source, encoding, unless_utf8),
        spelling_(spelling),
        keep_punctuation_(keep_punctuation) {}

  /// Moves to the next slice: about `bytes` of input, or less if a pipe has no more for now.
  /// False at the end.
  bool next(std::size_t bytes);

  /// What was assumed since the last call.
  std::vector<Message> take_notes() { return decoder_.take_notes(); }

  /// The slice's pairs, normalised.
  [[nodiscard]] const std::vector<WordPair>& pairs() const { return pairs_; }
  [[nodiscard]] const std::vector<BadLine>& bad_lines() const { return bad_lines_; }

 private:
  void fill(std::size_t bytes);
  void add_line(std::string_view line);
  void reject(const Message& cause);

  io::Decoder decoder_;
  Spelling spelling_;
  bool keep_punctuation_;

  std::string text_;
  std::size_t used_ = 0;  ///< Of `text_`, by the current slice.
  std::size_t line_number_ = 0;
  bool ended_ = false;
  bool in_overlong_line_ = false;
  std::exception_ptr failure_;  ///< Kept until the lines before it have been answered.

  std::vector<WordPair> pairs_;
  std::deque<std::string> respelled_;  ///< The words that normalising changed.
  std::vector<BadLine> bad_lines_;
};

}  // namespace ladder::wordlist
