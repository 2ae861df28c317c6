#include "wordlist/signature.hpp"

#include <array>
#include <cstddef>

#include "base/fail.hpp"

namespace ladder::wordlist {
namespace {

using namespace std::string_view_literals;

struct Foreign {
  std::size_t offset;
  std::string_view magic;
  std::string_view verdict;
};

constexpr std::array foreign_files{
    Foreign{0, "PK\x03\x04", "a workbook or a zip archive; save it as CSV, or unzip it"},
    Foreign{0, "\xd0\xcf\x11\xe0", "an Excel workbook or a Word file; save it as CSV or as text"},
    Foreign{0, "%PDF-", "a PDF; copy its words into a text file"},
    Foreign{0, "{\\rtf", "rich text (RTF); save it as plain text"},
    Foreign{0, "SQLite format 3\0"sv, "an SQLite database; export its words as CSV"},
    Foreign{4, "1AY&SY", "packed with bzip2; unpack it first"},
    Foreign{0, "\xfd\x37zXZ", "packed with xz; unpack it first"},
    Foreign{0, "\x28\xb5\x2f\xfd", "packed with zstd; unpack it first"},
    Foreign{0, "7z\xbc\xaf", "a 7-Zip archive; unpack it first"},
    Foreign{257, "ustar\0"sv, "a tar archive; unpack it first"},
    Foreign{257, "ustar  \0"sv, "a tar archive; unpack it first"},
};

std::string_view marked_encoding(std::string_view head) {
  if (head.starts_with(utf8_bom)) return "UTF-8";
  if (head.starts_with("\xff\xfe\0\0"sv)) return "UTF-32LE";
  if (head.starts_with("\0\0\xfe\xff"sv)) return "UTF-32BE";
  if (head.starts_with("\xff\xfe")) return "UTF-16LE";
  if (head.starts_with("\xfe\xff")) return "UTF-16BE";
  return {};
}

/// In UTF-16 without a mark, zero bytes keep to one half of the code units. They are frequent in
/// Latin text; in any script, one goes with each line feed.
bool is_bare_utf16(std::string_view head, std::size_t high_byte) {
  std::size_t ascii = 0;
  std::size_t line_feeds = 0;
  std::size_t contrary = 0;
  for (std::size_t at = 0; at + 1 < head.size(); at += 2) {
    const char high = head[at + high_byte];
    const char low = head[at + 1 - high_byte];
    if (high == 0 && low == 0) return false;
    if (high == 0) ++ascii;
    if (high == 0 && low == '\n') ++line_feeds;
    if (low == 0 || high == '\n') ++contrary;
  }
  return ascii > 4 * contrary && (4 * ascii > head.size() || line_feeds > 1);
}

}  // namespace

void refuse_foreign_file(std::string_view head, std::string_view name) {
  for (const Foreign& foreign : foreign_files) {
    if (head.size() > foreign.offset && head.substr(foreign.offset).starts_with(foreign.magic)) {
      fail(Error::Kind::input, "{} is {}", name, foreign.verdict);
    }
  }
}

bool has_byte_order_mark(std::string_view head) { return !marked_encoding(head).empty(); }

std::string_view evident_encoding(std::string_view head) {
  if (has_byte_order_mark(head)) return marked_encoding(head);
  head = head.substr(0, 4096);
  if (is_bare_utf16(head, 1)) return "UTF-16LE";
  if (is_bare_utf16(head, 0)) return "UTF-16BE";
  return {};
}

}  // namespace ladder::wordlist
