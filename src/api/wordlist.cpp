#include <algorithm>
#include <utility>

#include <ladder/wordlist.hpp>

#include "api/access.hpp"
#include "text/unicode.hpp"
#include "wordlist/file.hpp"
#include "wordlist/format.hpp"
#include "wordlist/pile.hpp"
#include "wordlist/reader.hpp"

namespace ladder {
namespace {

WordList to_word_list(Buffer<char> bytes, const std::string& name, const ReadOptions& options,
                      const Control& control) {
  wordlist::Reading reading = wordlist::read_entries(std::move(bytes), name, options, control);
  auto table = lexicon::build_table(std::move(reading.entries), options.spelling, control);
  return {detail::Access::lexicon(std::move(table)), std::move(reading.notes)};
}

}  // namespace

WordList read_word_list(const std::filesystem::path& path, const ReadOptions& options,
                        const Control& control) {
  wordlist::File file(path);
  return to_word_list(file.read_all(control), file.name(), options, control);
}

WordList parse_word_list(std::string_view bytes, std::string_view name, const ReadOptions& options,
                         const Control& control) {
  const std::string shown = text::printable(name);
  wordlist::check_size(shown, bytes.size());
  Buffer<char> copy(bytes.size());
  std::copy(bytes.begin(), bytes.end(), copy.begin());
  return to_word_list(std::move(copy), shown, options, control);
}

std::vector<std::string_view> word_list_formats() {
  return {wordlist::format_names.begin(), wordlist::format_names.end()};
}

}  // namespace ladder
