// A pack of puzzles as text, as CSV and as a worksheet. wordlist/pack_reader.hpp reads them back.
#pragma once

#include <string>

#include <ladder/puzzle.hpp>

#include "format/sink.hpp"

namespace ladder::format {

/// Every form records it. All later releases read format 1; see tests/packs.
inline constexpr int pack_format = 1;

void write_pack_text(const Pack& pack, const Sink& sink);
void write_pack_csv(const Pack& pack, const Sink& sink);
/// A whole HTML page that needs no other file, with the answers on a page of their own.
void write_worksheet(const Pack& pack, const Sink& sink);

// What the forms share.

/// "format 1, generator 1, list 0123456789abcdef".
std::string provenance(const Pack& pack);
/// The request as the options of `ladder puzzle`, without the seed.
std::string options_text(const Pack& pack);
std::string excluded_fingerprint(const PuzzleRequest& request);
std::string pairs_fingerprint(const PuzzleRequest& request);
std::string ends_fingerprint(const PuzzleRequest& request);
/// "8 with everyday words; 7 is possible", for a puzzle that has two pars.
std::string two_pars(const Puzzle& puzzle);

}  // namespace ladder::format
