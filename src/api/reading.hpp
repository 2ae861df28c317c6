// Reading word lists, with notes that no door has worded yet.
#pragma once

#include <vector>

#include <ladder/control.hpp>
#include <ladder/lexicon.hpp>
#include <ladder/wordlist.hpp>

#include "base/message.hpp"
#include "io/input.hpp"

namespace ladder {

struct ListReading {
  Lexicon lexicon;
  std::vector<Message> notes;
};

/// Whether a list holds nothing but its words, so that writing them over it loses nothing.
bool is_plain_list(io::Input input, const ReadOptions& options);

ListReading read_list(io::Input input, const ReadOptions& options, const Control& control);

/// Reads words to avoid. There may be none, and no remedy names a format or a column. With
/// `encoding_unless_utf8`, the named encoding may be meant for another file: it is used only if the
/// bytes are neither UTF-8 nor evidently in some other encoding.
ListReading read_avoid_list(io::Input input, const ReadOptions& options, bool encoding_unless_utf8,
                            const Control& control);

}  // namespace ladder
