#include "wordlist/sieve.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "base/limits.hpp"
#include "text/unicode.hpp"
#include "wordlist/limits.hpp"
#include "wordlist/scan.hpp"

namespace ladder::wordlist {
namespace {

enum class Sort { capital, small, caseless, mark, punctuation, unprintable };

Sort sort_of(char32_t point) {
  // Persian and Indic words, and emoji, are spelled with the zero-width non-joiner and joiner.
  if (point == 0x200C || point == 0x200D) return Sort::mark;
  switch (utf8proc_category(static_cast<utf8proc_int32_t>(point))) {
    case UTF8PROC_CATEGORY_LU:
    case UTF8PROC_CATEGORY_LT:
      return Sort::capital;
    case UTF8PROC_CATEGORY_LL:
      return Sort::small;
    case UTF8PROC_CATEGORY_LM:
    case UTF8PROC_CATEGORY_LO:
    case UTF8PROC_CATEGORY_ND:
    case UTF8PROC_CATEGORY_NL:
      return Sort::caseless;
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_MC:
    case UTF8PROC_CATEGORY_ME:
      return Sort::mark;
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
      return Sort::unprintable;
    default:
      return Sort::punctuation;
  }
}

/// Common letters that `normalize` leaves alone unless it folds accents: small Latin and Cyrillic
/// ones, and Chinese characters.
bool is_settled(char32_t point, Sort sort) {
  if (sort == Sort::small) return point < 0x250 || (point >= 0x430 && point < 0x460);
  return point >= 0x4E00 && point < 0xA000;
}

struct Makeup {
  bool has_punctuation = false;
  bool is_unprintable = false;
  bool is_ascii = true;
  bool is_settled = true;  ///< Every letter beyond ASCII is.
};

Makeup makeup_of(std::string_view entry) {
  Makeup makeup;
  std::size_t marks = 0;
  for (const char* start = entry.data(); !entry.empty();) {
    if (!is_high(entry[0])) {
      makeup.has_punctuation |= !is_alphanumeric(entry[0]);
      makeup.is_unprintable |= !is_between(entry[0], ' ', '~');
      marks = 0;
      entry.remove_prefix(1);
      continue;
    }
    const bool is_first = entry.data() == start;
    const char32_t point = text::take_code_point(entry);
    const Sort sort = sort_of(point);
    marks = sort == Sort::mark ? marks + 1 : 0;
    makeup.has_punctuation |= sort == Sort::punctuation || (sort == Sort::mark && is_first);
    makeup.is_unprintable |= sort == Sort::unprintable || marks > max_marks_in_a_row;
    makeup.is_ascii = false;
    makeup.is_settled &= is_settled(point, sort);
  }
  return makeup;
}

bool has_sort(std::string_view text, Sort sort) {
  while (!text.empty()) {
    if (sort_of(text::take_code_point(text)) == sort) return true;
  }
  return false;
}

bool starts_with_capital(std::string_view entry) {
  return sort_of(text::take_code_point(entry)) == Sort::capital;
}

/// With punctuation kept, "#tag" is a word, but "# my list" is still a comment.
bool is_spaced_comment(std::string_view entry) {
  take_while(entry, [](char byte) { return byte == '#' || byte == '/'; });
  return entry.empty() || is_blank(entry[0]);
}

}  // namespace

Sifted Sieve::sift(std::string_view entry) {
  const bool keep_punctuation = options_->keep_punctuation;
  if (is_comment(entry) && (!keep_punctuation || is_spaced_comment(entry))) return {Flaw::comment};
  const Makeup makeup = makeup_of(entry);
  if (makeup.is_unprintable) return {contains(entry, "\t") ? Flaw::misfit : Flaw::unprintable};
  if (makeup.has_punctuation && !keep_punctuation) return {Flaw::punctuation};
  if (options_->skip_capitalized && starts_with_capital(entry)) return {Flaw::capitalized};
  if (entry.size() > max_word_bytes) return {Flaw::too_long};

  const Spelling spelling = options_->spelling;
  if (makeup.is_ascii || (makeup.is_settled && !spelling.fold_accents)) {
    word_ = entry;
    if (!spelling.keep_case) std::transform(word_.begin(), word_.end(), word_.begin(), to_lower);
  } else {
    word_ = normalize(entry, spelling);
  }
  if (word_.size() > max_word_letters &&
      (word_.size() > max_word_bytes || text::count_letters(word_) > max_word_letters)) {
    return {Flaw::too_long};
  }
  return {Flaw::none, word_};
}

bool is_word(std::string_view text) {
  const Makeup makeup = makeup_of(text);
  return !text.empty() && !makeup.has_punctuation && !makeup.is_unprintable;
}

bool has_capital(std::string_view text) { return has_sort(text, Sort::capital); }
bool has_small_letter(std::string_view text) { return has_sort(text, Sort::small); }

}  // namespace ladder::wordlist
