// One word a line: the commonest layout, and the one that comes in the largest files.
// Threads share the file in chunks, and the words stay where they lie in its bytes.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include <ladder/control.hpp>
#include <ladder/wordlist.hpp>

#include "base/buffer.hpp"
#include "wordlist/entry_sink.hpp"

namespace ladder::wordlist {

/// What kinds of line a text has.
struct LineCounts {
  struct Chunk {
    std::string_view text;
    std::size_t filled_lines = 0;  ///< An upper bound on its words.
    bool is_normal = false;  ///< It has nothing but small ASCII letters, digits and line ends.
  };

  std::vector<Chunk> chunks;
  std::size_t content_lines = 0;  ///< Neither blank nor comments.
  std::size_t one_token_lines = 0;
};

LineCounts count_lines(std::string_view text, const Control& control);

/// `counts` must come from `text`. The entries take over its buffer.
void read_plain_list(Buffer<char> text, std::string_view name, const LineCounts& counts,
                     const ReadOptions& options, const Control& control, Reading& reading);

}  // namespace ladder::wordlist
