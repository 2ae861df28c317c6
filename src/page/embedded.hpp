// The files that the build copies into the program: web/, and the source that the lesson shows.
#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace ladder::page {

struct EmbeddedFile {
  std::string_view path;  ///< From the project's root, such as "web/index.html".
  std::string_view bytes;
};

std::span<const EmbeddedFile> embedded_files();

/// Looks in the program only, never on a disk.
std::optional<std::string_view> find_embedded(std::string_view path);

/// For a file that the program relies on. Throws std::logic_error if the build left it out.
std::string_view embedded(std::string_view path);

}  // namespace ladder::page
