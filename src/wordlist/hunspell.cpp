// A Hunspell .dic file: the number of stems, then lines such as "card/SM po:noun".

#include <string>

#include "wordlist/layouts.hpp"

namespace ladder::wordlist {
namespace {

/// Whether `text` starts with a field such as " po:noun".
bool starts_field(std::string_view text) {
  return text.size() > 3 && text[0] == ' ' && is_letter(text[1]) && text[3] == ':';
}

std::string stem_of(std::string_view line) {
  std::string stem;
  for (; !line.empty(); line.remove_prefix(1)) {
    if (line[0] == '/' || line[0] == '\t' || starts_field(line) || line.starts_with(" #")) break;
    if (line.starts_with("\\/")) line.remove_prefix(1);
    stem += line[0];
  }
  return stem;
}

}  // namespace

void read_hunspell(EntrySink& sink) {
  std::string_view rest = sink.document().text;
  std::string_view below_count = rest;
  std::string_view first_line = take_content_line(below_count);
  if (is_all_digits(take_until(first_line, is_blank))) rest = below_count;
  while (!rest.empty()) {
    const std::string_view line = take_line(rest);
    const bool is_indented_remark = !line.empty() && is_blank(line[0]);
    if (!is_indented_remark) {
      sink.add(stem_of(line), line.data());
    } else if (!trim(line).empty()) {
      sink.skip(SkipReason::comment, trim(line));
    }
  }
  sink.note({"hunspell_stems",
             "{file}: a Hunspell dictionary holds stems, so inflections are missing; to expand "
             "them, run `unmunch NAME.dic NAME.aff > words.txt` (from hunspell-tools)",
             sink.document().name});
}

}  // namespace ladder::wordlist
