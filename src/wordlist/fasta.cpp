// FASTA: a line that starts with ">" names a sequence, and the lines below it spell it.

#include <string>

#include "base/limits.hpp"
#include "wordlist/layouts.hpp"

namespace ladder::wordlist {

void read_fasta(EntrySink& sink) {
  const Document& document = sink.document();
  const char* record = nullptr;
  std::string sequence;
  const auto end_record = [&] {
    if (sequence.ends_with('*')) sequence.pop_back();  // A protein's stop sign.
    sink.add(sequence, record);
    sequence.clear();
  };
  for (std::string_view rest = document.text; !rest.empty();) {
    const std::string_view line = take_content_line(rest);
    if (line.empty() || line.starts_with(';')) continue;
    if (line.starts_with('>')) {
      end_record();
      record = line.data();
      continue;
    }
    if (record == nullptr) {
      refuse({"not_fasta", "{place}: FASTA starts with a '>' line; {remedy}",
              document.locate(line.data()), document.try_another_format()});
    }
    if (sequence.size() + line.size() > max_word_bytes) refuse_long_word(document, record);
    for (const char byte : line) {
      if (!is_blank(byte)) sequence += byte;
    }
  }
  end_record();
}

}  // namespace ladder::wordlist
