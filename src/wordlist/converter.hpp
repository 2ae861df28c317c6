#pragma once

#include <iconv.h>

#include <cstddef>
#include <string>
#include <string_view>

namespace ladder::wordlist {

/// What bytes that are not UTF-8 are taken for. It agrees with Latin-1 on every letter.
inline constexpr std::string_view fallback_encoding = "Windows-1252";
/// Western words seldom have this many non-ASCII bytes in a row; Russian and Chinese ones do.
inline constexpr std::size_t long_run = 4;
inline constexpr std::string_view not_western =
    "neither UTF-8 nor Western European text; name its encoding, such as --encoding windows-1251 "
    "or --encoding gb18030";

/// Turns one encoding into UTF-8, piece by piece.
class Converter {
 public:
  /// Throws Error if iconv does not know `encoding`.
  explicit Converter(std::string_view encoding);
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter();

  /// Moves the front of `bytes` to the end of `utf8`. It leaves a character that is cut short, and
  /// returns false on stopping at one that is invalid.
  bool convert(std::string_view& bytes, std::string& utf8);

  /// Call at the end: some encodings hold a letter back in case an accent follows.
  void flush(std::string& utf8);

 private:
  iconv_t handle_;
};

/// The encoding to read in, given the one that the user asked for (or none) and the file's first
/// bytes. Empty means "UTF-8, or else the fallback". Throws Error if the two conflict.
std::string_view choose_encoding(std::string_view asked, std::string_view head,
                                 std::string_view name);

}  // namespace ladder::wordlist
