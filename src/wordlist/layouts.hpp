// One function for each layout. Each walks the sink's document and adds the entries that it finds.
#pragma once

#include "wordlist/entry_sink.hpp"
#include "wordlist/table_shape.hpp"

namespace ladder::wordlist {

/// Words between spaces or commas.
void read_words(EntrySink& sink);
/// Entries between commas, which may have spaces in them.
void read_commas(EntrySink& sink);
void read_definitions(EntrySink& sink);
void read_table(EntrySink& sink, const TableShape& shape);

void read_json(EntrySink& sink);
/// `column` replaces the one in the options. `remedy` ends the error for broken JSON.
void read_json(EntrySink& sink, std::string_view column, const Message& remedy);
/// The keys of a JSON object, whatever their values are.
void read_json_keys(EntrySink& sink);
void read_javascript(EntrySink& sink);

void read_knuth(EntrySink& sink);
void read_fasta(EntrySink& sink);
void read_hunspell(EntrySink& sink);

/// The GraphBase's default weight for a line of words.dat. Nothing if it is not such a line.
std::optional<double> knuth_weight(std::string_view line);
/// The encoding that an .aff file names, for iconv; or empty.
std::string hunspell_encoding(std::string_view affixes);

/// Whether a line is an upper-case word, then text that is neither upper-case nor a count.
bool is_capital_definition(std::string_view line);

}  // namespace ladder::wordlist
