// The built-in list. tool/prepare.cpp turns data/ into its finished columns at build time, so
// using it costs no parsing or sorting.
#pragma once

#include "lexicon/word_table.hpp"

namespace ladder::english {

/// Without the offensive words.
extern const lexicon::WordTable::Columns clean_columns;

/// The words that `clean_columns` leaves out, with their levels.
extern const lexicon::WordTable::Columns blocked_columns;

/// Every word that counts as offensive, in the built-in list or not.
extern const lexicon::WordTable::Columns offensive_columns;

/// Words of `clean_columns` that a puzzle accepts but never shows.
extern const lexicon::WordTable::Columns delicate_columns;

}  // namespace ladder::english
