// One function a layout. Each walks the harvest's document and adds the entries that it finds.
#pragma once

#include "wordlist/harvest.hpp"
#include "wordlist/table_shape.hpp"

namespace ladder::wordlist {

/// Words between spaces or commas.
void read_words(Harvest& harvest);
/// Entries between commas, which may have spaces in them.
void read_commas(Harvest& harvest);
void read_definitions(Harvest& harvest);
void read_table(Harvest& harvest, const TableShape& shape);

void read_json(Harvest& harvest);
/// With a `column` other than the options', and a `remedy` of its own for broken JSON.
void read_json(Harvest& harvest, std::string_view column, std::string_view remedy);
/// The keys of a JSON object, whatever their values are.
void read_json_keys(Harvest& harvest);
void read_javascript(Harvest& harvest);

void read_knuth(Harvest& harvest);
void read_fasta(Harvest& harvest);
void read_hunspell(Harvest& harvest);

/// Whether a line is an upper-case word, then text that is neither upper-case nor a count.
bool is_capital_definition(std::string_view line);

}  // namespace ladder::wordlist
