#include "wordlist/converter.hpp"

#include <array>
#include <cerrno>
#include <cstdint>

#include "base/fail.hpp"
#include "text/unicode.hpp"
#include "wordlist/scan.hpp"
#include "wordlist/signature.hpp"

namespace ladder::wordlist {
namespace {

/// "UTF-16", "utf_16" and "utf16" all give "utf16".
std::string bare_name(std::string_view encoding) {
  std::string name = lower_ascii(encoding);
  std::erase_if(name, [](char byte) { return !is_alphanumeric(byte); });
  return name;
}

}  // namespace

Converter::Converter(std::string_view encoding) {
  // Python's spelling, which iconv lacks.
  const std::string name(bare_name(encoding) == "latin1" ? "ISO-8859-1" : encoding);
  handle_ = iconv_open("UTF-8", name.c_str());
  if (reinterpret_cast<std::intptr_t>(handle_) == -1) {
    fail(Error::Kind::usage, "{} is not a known encoding; `iconv -l` lists those for --encoding",
         text::quote(encoding));
  }
}

Converter::~Converter() { iconv_close(handle_); }

bool Converter::convert(std::string_view& bytes, std::string& utf8) {
  std::array<char, 16384> piece;
  while (!bytes.empty()) {
    char* in = const_cast<char*>(bytes.data());  // iconv only reads it.
    char* out = piece.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = piece.size();
    const bool stopped = iconv(handle_, &in, &in_left, &out, &out_left) == SIZE_MAX;
    const int reason = errno;
    utf8.append(piece.data(), out);
    bytes.remove_prefix(bytes.size() - in_left);
    if (stopped && reason != E2BIG) return reason == EINVAL;
  }
  return true;
}

void Converter::flush(std::string& utf8) {
  std::array<char, 64> piece{};
  char* out = piece.data();
  std::size_t out_left = piece.size();
  iconv(handle_, nullptr, nullptr, &out, &out_left);
  utf8.append(piece.data(), out);
}

std::string_view choose_encoding(std::string_view asked, std::string_view head,
                                 std::string_view name) {
  const std::string_view evident = evident_encoding(head);
  if (asked.empty()) return evident;
  std::string wanted = bare_name(asked);
  if (wanted == "utf8sig") wanted = "utf8";
  if (evident.empty()) return wanted == "utf8" ? "UTF-8" : asked;
  if (bare_name(evident).starts_with(wanted)) return evident;  // It also knows the byte order.
  if (!has_byte_order_mark(head)) return asked;
  fail(Error::Kind::input, "{} is marked as {}, not {}; leave out --encoding", name, evident,
       text::quote(asked));
}

}  // namespace ladder::wordlist
