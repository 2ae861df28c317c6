#include "page/embedded.hpp"

#include <stdexcept>
#include <string>

namespace ladder::page {

std::optional<std::string_view> find_embedded(std::string_view path) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path == path) return file.bytes;
  }
  return std::nullopt;
}

std::string_view embedded(std::string_view path) {
  if (const auto bytes = find_embedded(path)) return *bytes;
  throw std::logic_error(std::string(path) + " is missing from this build");
}

}  // namespace ladder::page
