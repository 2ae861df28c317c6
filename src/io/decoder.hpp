#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <ladder/control.hpp>

#include "base/message.hpp"
#include "io/encoding.hpp"
#include "io/gzip.hpp"
#include "io/input.hpp"

namespace ladder::io {

/// Turns bytes into UTF-8: inflates gzip, chooses the encoding and converts from it.
/// An empty `encoding` means "detect it". Throws Error if the bytes are not text.
///
/// Bytes with no mark and no named encoding that are not UTF-8 are read as Windows-1252. One test
/// decides that: of a whole file, or of each line of a stream, whose end cannot be seen.
class Decoder {
 public:
  /// A whole file as valid UTF-8 with no zero byte; its own buffer, if it is that already. Line
  /// ends stay as they are, and a byte-order mark becomes spaces. A guess is added to `notes`.
  static Buffer<char> decode(Input input, std::string_view encoding, const Control& control,
                             std::vector<Message>& notes);

  /// Decodes a stream of any length in bounded memory. With `unless_utf8`, `encoding` is used only
  /// from the first piece that is not UTF-8. Reads nothing yet.
  Decoder(ByteSource& source, std::string_view encoding, bool unless_utf8 = false);

  /// Appends the next piece as UTF-8, with \n for every line end. It waits for input at most once,
  /// so the piece may be empty, and may stop in the middle of a line.
  /// Returns false, having appended nothing, at the end.
  bool read(std::string& utf8);

  /// Whether `read` would have to wait for input.
  [[nodiscard]] bool would_block() const { return reader_.would_block(); }

  /// What was assumed since the last call.
  std::vector<Message> take_notes() { return std::exchange(notes_, {}); }

  [[nodiscard]] const std::string& name() const { return source_->name(); }

 private:
  /// Moves what is ready from `encoded_` to `piece`.
  void convert(std::string& piece);
  void convert_line(std::string_view line, std::string& piece);
  void unify_line_ends(std::string& piece);
  /// The line on which `piece`, which is not yet counted, ends.
  [[nodiscard]] Message place_after(std::string_view piece) const;

  ByteSource* source_;
  std::vector<Message> notes_;
  GzipReader reader_;
  std::string encoding_;
  std::string encoding_unless_utf8_;
  std::optional<Converter> converter_;

  std::string encoded_;  ///< Read, but not yet converted.
  std::size_t line_ = 1;
  bool knows_encoding_ = false;
  bool at_start_ = true;
  bool after_return_ = false;  ///< The last piece ended with \r.
};

}  // namespace ladder::io
