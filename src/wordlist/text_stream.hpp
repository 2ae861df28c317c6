#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/buffer.hpp"
#include "wordlist/file.hpp"

namespace ladder::wordlist {

class Converter;
class Inflater;

/// Text of any length, decoded like a word list but in bounded memory.
/// A stream cannot be judged as a whole, so with no mark and no named encoding, each line is read
/// as UTF-8 if it is that, and otherwise as Windows-1252.
class TextStream {
 public:
  /// "-" is standard input. An empty `encoding` means "detect it". With `unless_utf8`, it is used
  /// only from the first piece that is not UTF-8. Reads nothing yet.
  TextStream(const std::filesystem::path& path, std::string_view encoding,
             bool unless_utf8 = false);
  ~TextStream();

  /// Appends the next piece as UTF-8, with \n for every line end. It waits for input at most once,
  /// so the piece may be empty, and may stop in the middle of a line.
  /// Returns false, having appended nothing, at the end. Throws Error if the input is not text.
  bool read(std::string& utf8);

  /// Whether `read` would have to wait for input.
  [[nodiscard]] bool would_block() const;

  /// What was assumed since the last call, a line each, for the user.
  std::vector<std::string> take_notes();

  /// For messages: the path, or "standard input".
  [[nodiscard]] const std::string& name() const { return file_.name(); }

 private:
  void fetch();
  void unpack();
  bool settle_encoding();
  void decode(std::string& piece);
  void decode_by_line(std::string& piece);
  void unify_line_ends(std::string& piece);
  [[noreturn]] void refuse_bytes(std::string_view decoded) const;

  File file_;
  Buffer<char> block_;
  std::string encoding_;
  std::string encoding_unless_utf8_;
  std::unique_ptr<Inflater> inflater_;
  std::unique_ptr<Converter> converter_;
  std::vector<std::string> notes_;

  std::string packed_;   ///< Read, but not yet inflated.
  std::string encoded_;  ///< Inflated, but not yet decoded.
  std::size_t line_ = 1;

  bool knows_packing_ = false;
  bool knows_encoding_ = false;
  bool inflater_has_more_ = false;
  bool file_ended_ = false;
  bool finished_ = false;
  bool at_start_ = true;
  bool after_return_ = false;
};

}  // namespace ladder::wordlist
