// Which encoding some bytes have, and their conversion to UTF-8.
#pragma once

#include <iconv.h>

#include <string>
#include <string_view>

namespace ladder::io {

inline constexpr std::string_view utf8_bom = "\xef\xbb\xbf";

/// The encoding that a byte-order mark or a pattern of zero bytes shows, for iconv; else empty.
std::string_view evident_encoding(std::string_view head);

/// The encoding to read in, given the one that the user asked for (or none) and the file's first
/// bytes. Empty if neither names one. Throws Error if the two conflict, or if `head` starts a
/// workbook, an archive or another kind of file that is not text.
std::string_view choose_encoding(std::string_view asked, std::string_view head,
                                 std::string_view name);

/// Turns one encoding into UTF-8, piece by piece.
class Converter {
 public:
  /// Throws Error if iconv does not know `encoding`.
  explicit Converter(std::string_view encoding);
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter();

  /// Moves the front of `bytes` to the end of `utf8`, and returns false on stopping at an invalid
  /// character. It leaves one that is cut short, unless these are the last bytes.
  bool convert(std::string_view& bytes, std::string& utf8, bool are_last);

 private:
  iconv_t handle_;
};

}  // namespace ladder::io
