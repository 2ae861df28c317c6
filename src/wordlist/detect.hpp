// Which layout a file has. docs/word-lists.md gives the order of these rules.
#pragma once

#include <optional>
#include <string_view>

#include <ladder/wordlist.hpp>

#include "wordlist/document.hpp"
#include "wordlist/plain_list.hpp"
#include "wordlist/table_shape.hpp"

namespace ladder::wordlist {

struct Layout {
  std::string_view format;            ///< As the user would name it.
  std::optional<TableShape> table{};  ///< For counts, csv and tsv.
};

/// The layout that the options, the first lines or the extension name, if any does.
std::optional<Layout> declared_layout(const Document& document, const ReadOptions& options);

/// The layout that most lines have. Throws Error if nothing settles it.
Layout layout_of_lines(const Document& document, const LineCounts& counts,
                       const ReadOptions& options);

}  // namespace ladder::wordlist
