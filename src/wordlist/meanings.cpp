#include "wordlist/meanings.hpp"

#include "io/gzip.hpp"
#include "io/input.hpp"

namespace ladder::wordlist {

Meanings::Meanings(std::string_view packed) {
  const io::Input input = io::from_memory("meanings", packed);
  io::MemorySource source(input);
  for (io::GzipReader reader(source); !reader.ended();) lines_ += reader.read();
  if (!lines_.ends_with('\n')) lines_ += '\n';
}

std::optional<std::string> Meanings::find(std::string_view word) const {
  for (std::string_view lines = lines_; !lines.empty();) {
    const std::size_t end = lines.find('\n', lines.size() / 2);
    const std::size_t start = lines.substr(0, end).rfind('\n') + 1;  // 0 for the first line.
    const std::string_view line = lines.substr(start, end - start);
    const std::size_t tab = line.find('\t');
    const int order = line.substr(0, tab).compare(word);
    if (order == 0 && tab != std::string_view::npos) return std::string(line.substr(tab + 1));
    lines = order < 0 ? lines.substr(end + 1) : lines.substr(0, start);
  }
  return std::nullopt;
}

}  // namespace ladder::wordlist
