#include "io/cell_guard.hpp"

#include <string>

#include "text/scan.hpp"

namespace ladder::io {

bool looks_like_a_formula(std::string_view text) { return text.find_first_of("=+-@\t\r") == 0; }

bool looks_like_a_value(std::string_view text) {
  const std::string lower = text::lower_ascii(text);
  const bool has_full_width_sign = text.find("\xEF\xBC") != std::string_view::npos;
  return text.find_first_of("0123456789") != std::string_view::npos || has_full_width_sign ||
         text.find_first_of("'#") == 0 || lower == "true" || lower == "false";
}

std::string_view unguarded(std::string_view cell) {
  if (!cell.starts_with('\'')) return cell;
  const std::string_view text = cell.substr(1);
  return looks_like_a_formula(text) || looks_like_a_value(text) ? text : cell;
}

}  // namespace ladder::io
