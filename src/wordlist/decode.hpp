#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <ladder/control.hpp>

#include "base/buffer.hpp"

namespace ladder::wordlist {

inline std::string_view view_of(const Buffer<char>& bytes) { return {bytes.data(), bytes.size()}; }

/// A file's bytes as valid UTF-8 with no zero byte; the same buffer, if they are that already.
/// A byte-order mark becomes spaces. An empty `encoding` means "detect it", and a guess is added
/// to `notes`. Throws Error if the bytes are not text, or their encoding is in doubt.
Buffer<char> decode(Buffer<char> bytes, const std::string& name, std::string_view encoding,
                    const Control& control, std::vector<std::string>& notes);

}  // namespace ladder::wordlist
