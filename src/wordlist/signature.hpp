// What the first bytes of a file say about the rest.
#pragma once

#include <string_view>

namespace ladder::wordlist {

/// Throws Error if `head` starts a workbook, an archive or another kind of file that is not text.
void refuse_foreign_file(std::string_view head, std::string_view name);

bool has_byte_order_mark(std::string_view head);

/// The encoding that a byte-order mark or a pattern of zero bytes shows, for iconv; else empty.
std::string_view evident_encoding(std::string_view head);

/// A byte-order mark, once decoded.
inline constexpr std::string_view utf8_bom = "\xef\xbb\xbf";

}  // namespace ladder::wordlist
