// Escaping for HTML and XML.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace ladder::text {

/// How a character is escaped: `&amp;` or `&#38;`.
enum class Escapes : std::uint8_t { named, numeric };

struct HtmlEscape {
  char character;
  std::string_view named;
  std::string_view numeric;
};

inline constexpr std::array<HtmlEscape, 4> html_escapes{{{'&', "&amp;", "&#38;"},
                                                         {'<', "&lt;", "&#60;"},
                                                         {'>', "&gt;", "&#62;"},
                                                         {'"', "&quot;", "&#34;"}}};

/// `text`, safe in an element or in an attribute in double quotation marks.
/// Worksheets use named escapes, and exported graphs numeric ones.
inline std::string escape_html(std::string_view text, Escapes style = Escapes::named) {
  std::string html;
  for (const char byte : text) {
    std::string_view form(&byte, 1);
    for (const HtmlEscape& escape : html_escapes) {
      if (escape.character == byte) form = style == Escapes::named ? escape.named : escape.numeric;
    }
    html += form;
  }
  return html;
}

/// Undoes `escape_html`, in either style.
inline std::string unescape_html(std::string_view html) {
  std::string text;
  while (!html.empty()) {
    char character = html[0];
    std::size_t size = 1;
    for (const HtmlEscape& escape : html_escapes) {
      for (const std::string_view form : {escape.named, escape.numeric}) {
        if (!html.starts_with(form)) continue;
        character = escape.character;
        size = form.size();
      }
    }
    text += character;
    html.remove_prefix(size);
  }
  return text;
}

}  // namespace ladder::text
