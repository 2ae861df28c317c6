#include "wordlist/reader.hpp"

#include <utility>

#include "wordlist/decode.hpp"
#include "wordlist/plain_list.hpp"

namespace ladder::wordlist {

Reading read_entries(Buffer<char> bytes, const std::string& name, const ReadOptions& options,
                     const Control& control) {
  Reading reading;
  Buffer<char> text = decode(std::move(bytes), name, options.encoding, control, reading.notes);
  const LineCensus census = take_census(view_of(text), control);
  read_plain_list(std::move(text), name, census, options, control, reading);
  const std::string skipped = reading.skipped.describe();
  if (reading.entries.size() == 0 && !options.allow_empty) {
    fail(Error::Kind::input, "{} has no words; give a list with one word a line", name);
  }
  if (!skipped.empty()) reading.notes.push_back(name + ": " + skipped);
  return reading;
}

}  // namespace ladder::wordlist
