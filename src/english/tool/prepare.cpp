// Usage: prepare english.txt offensive.txt delicate.txt OUTPUT.cpp
// Writes the definitions that english/english.hpp declares.

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>

#include "lexicon/word_table.hpp"

namespace {

using ladder::lexicon::build_table;
using ladder::lexicon::Entries;
using ladder::lexicon::Scale;
using ladder::lexicon::WordTable;

template <class Values>
void write_numbers(std::ostream& out, const Values& values) {
  out << '{';
  std::size_t written = 0;
  for (const auto value : values) out << +value << (++written % 20 == 0 ? ",\n" : ",");
  out << '}';
}

/// Writes a column's array, and returns the expression that names it.
template <class T>
std::string write_column(std::ostream& out, const char* type, const std::string& name,
                         std::span<const T> values) {
  if (values.empty()) return "{}";
  out << "constexpr " << type << ' ' << name << "[] = ";
  write_numbers(out, values);
  out << ";\n";
  return name;
}

void write_table(std::ostream& out, const std::string& name, const WordTable& table) {
  const WordTable::Columns& columns = table.columns();
  // The words are a to z only, so they need no escapes.
  out << "constexpr char " << name << "_bytes[] =";
  const std::string_view bytes(columns.bytes.data(), columns.bytes.size());
  for (std::size_t at = 0; at < bytes.size(); at += 96)
    out << "\n\"" << bytes.substr(at, 96) << '"';
  out << ";\n";
  const auto starts = write_column(out, "std::uint32_t", name + "_starts", columns.starts);
  const auto letters = write_column(out, "std::uint16_t", name + "_letters", columns.letters);
  const auto ranks = write_column(out, "std::uint32_t", name + "_ranks", columns.ranks);
  const auto levels = write_column(out, "std::uint8_t", name + "_levels", columns.levels);
  out << "constinit const lexicon::WordTable::Columns " << name << "_columns{{" << name
      << "_bytes, " << bytes.size() << "}, " << starts << ", " << letters << ", " << ranks << ", "
      << levels << ", {}, " << columns.rarest_rank << ", ";
  write_numbers(out, columns.bytes_used);
  out << "};\n";
}

bool is_plain(const std::string& word) {
  return word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
}

/// Stops short of the file's end at a malformed line.
WordTable read_words(std::ifstream& file) {
  Entries entries;
  for (std::string line; std::getline(file, line);) {
    if (line.empty() || line[0] == '#') continue;
    if (!is_plain(line)) break;
    entries.add(line);
  }
  return build_table(std::move(entries), {});
}

int prepare(std::ifstream english, std::ifstream offensive_file, std::ifstream delicate_file,
            std::ofstream out) {
  const WordTable offensive = read_words(offensive_file);
  const WordTable delicate = read_words(delicate_file);
  Entries clean;
  Entries blocked;
  std::string word;
  for (int level = 0; english >> word >> level && is_plain(word);) {
    (offensive.find(word) ? blocked : clean).add(word, -level);
  }
  if (!english.eof() || !offensive_file.eof() || !delicate_file.eof()) {
    std::cerr << "prepare: a list is missing or malformed; see data/README.md for their form\n";
    return EXIT_FAILURE;
  }

  out << "#include \"english/english.hpp\"\nnamespace ladder::english {\n";
  write_table(out, "clean", build_table(std::move(clean), {}, {}, Scale::levels));
  write_table(out, "blocked", build_table(std::move(blocked), {}, {}, Scale::levels));
  write_table(out, "offensive", offensive);
  write_table(out, "delicate", delicate);
  out << "}\n" << std::flush;
  return out ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 5) return EXIT_FAILURE;
  return prepare(std::ifstream(argv[1]), std::ifstream(argv[2]), std::ifstream(argv[3]),
                 std::ofstream(argv[4]));
}
