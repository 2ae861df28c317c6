// Bytes → text → layout → entries. docs/word-lists.md gives the rules.
#pragma once

#include <string>

#include <ladder/control.hpp>
#include <ladder/wordlist.hpp>

#include "base/buffer.hpp"
#include "wordlist/harvest.hpp"

namespace ladder::wordlist {

/// `name` is printable; its extension is a hint. Throws Error rather than guess.
Reading read_entries(Buffer<char> bytes, const std::string& name, const ReadOptions& options,
                     const Control& control);

}  // namespace ladder::wordlist
