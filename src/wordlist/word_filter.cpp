#include "wordlist/word_filter.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "base/limits.hpp"
#include "text/unicode.hpp"
#include "wordlist/limits.hpp"
#include "wordlist/scan.hpp"

namespace ladder::wordlist {
namespace {

enum class CharClass { capital, small, caseless, mark, punctuation, unprintable };

CharClass class_of(char32_t point) {
  // Persian and Indic words, and emoji, are spelled with the zero-width non-joiner and joiner.
  if (point == 0x200C || point == 0x200D) return CharClass::mark;
  switch (utf8proc_category(static_cast<utf8proc_int32_t>(point))) {
    case UTF8PROC_CATEGORY_LU:
    case UTF8PROC_CATEGORY_LT:
      return CharClass::capital;
    case UTF8PROC_CATEGORY_LL:
      return CharClass::small;
    case UTF8PROC_CATEGORY_LM:
    case UTF8PROC_CATEGORY_LO:
    case UTF8PROC_CATEGORY_ND:
    case UTF8PROC_CATEGORY_NL:
      return CharClass::caseless;
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_MC:
    case UTF8PROC_CATEGORY_ME:
      return CharClass::mark;
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
      return CharClass::unprintable;
    default:
      return CharClass::punctuation;
  }
}

/// Common letters that `normalize` leaves alone unless it folds accents: small Latin and Cyrillic
/// ones, and Chinese characters.
bool is_normalized(char32_t point, CharClass kind) {
  if (kind == CharClass::small) return point < 0x250 || (point >= 0x430 && point < 0x460);
  return point >= 0x4E00 && point < 0xA000;
}

struct EntryTraits {
  bool has_punctuation = false;
  bool is_unprintable = false;
  bool is_ascii = true;
  bool is_normalized = true;  ///< No letter beyond ASCII needs normalising.
};

EntryTraits traits_of(std::string_view entry) {
  EntryTraits traits;
  std::size_t marks = 0;
  for (const char* start = entry.data(); !entry.empty();) {
    if (!is_high(entry[0])) {
      traits.has_punctuation |= !is_alphanumeric(entry[0]);
      traits.is_unprintable |= !is_between(entry[0], ' ', '~');
      marks = 0;
      entry.remove_prefix(1);
      continue;
    }
    const bool is_first = entry.data() == start;
    const char32_t point = text::take_code_point(entry);
    const CharClass kind = class_of(point);
    marks = kind == CharClass::mark ? marks + 1 : 0;
    traits.has_punctuation |=
        kind == CharClass::punctuation || (kind == CharClass::mark && is_first);
    traits.is_unprintable |= kind == CharClass::unprintable || marks > max_marks_in_a_row;
    traits.is_ascii = false;
    traits.is_normalized &= is_normalized(point, kind);
  }
  return traits;
}

bool has_class(std::string_view text, CharClass kind) {
  while (!text.empty()) {
    if (class_of(text::take_code_point(text)) == kind) return true;
  }
  return false;
}

bool starts_with_capital(std::string_view entry) {
  return class_of(text::take_code_point(entry)) == CharClass::capital;
}

/// With punctuation kept, "#tag" is a word, but "# my list" is still a comment.
bool is_spaced_comment(std::string_view entry) {
  take_while(entry, [](char byte) { return byte == '#' || byte == '/'; });
  return entry.empty() || is_blank(entry[0]);
}

}  // namespace

Filtered WordFilter::apply(std::string_view entry) {
  const bool keep_punctuation = options_->keep_punctuation;
  if (is_comment(entry) && (!keep_punctuation || is_spaced_comment(entry)))
    return {SkipReason::comment};
  const EntryTraits traits = traits_of(entry);
  if (traits.is_unprintable)
    return {contains(entry, "\t") ? SkipReason::irregular : SkipReason::unprintable};
  if (traits.has_punctuation && !keep_punctuation) return {SkipReason::punctuation};
  if (options_->skip_capitalized && starts_with_capital(entry)) return {SkipReason::capitalized};
  if (entry.size() > max_word_bytes) return {SkipReason::too_long};

  const Spelling spelling = options_->spelling;
  if ((traits.is_ascii || (traits.is_normalized && !spelling.fold_accents)) &&
      !text::has_dotless_i(spelling)) {
    word_ = entry;
    if (!spelling.keep_case) std::transform(word_.begin(), word_.end(), word_.begin(), to_lower);
  } else {
    word_ = normalize(entry, spelling);
  }
  if (word_.size() > max_word_letters &&
      (word_.size() > max_word_bytes || text::count_letters(word_) > max_word_letters)) {
    return {SkipReason::too_long};
  }
  return {SkipReason::none, word_};
}

bool is_word(std::string_view text) {
  const EntryTraits traits = traits_of(text);
  return !text.empty() && !traits.has_punctuation && !traits.is_unprintable;
}

bool has_capital(std::string_view text) { return has_class(text, CharClass::capital); }
bool has_small_letter(std::string_view text) { return has_class(text, CharClass::small); }

}  // namespace ladder::wordlist
