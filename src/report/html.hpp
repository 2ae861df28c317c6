#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>

namespace ladder::report {

inline constexpr std::array<std::pair<char, std::string_view>, 4> html_entities{
    {{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}}};

/// `text`, safe in an element or in an attribute in double quotation marks.
inline std::string escape_html(std::string_view text) {
  std::string html;
  for (const char& byte : text) {
    const auto* entity = std::find_if(html_entities.begin(), html_entities.end(),
                                      [&](const auto& known) { return known.first == byte; });
    html += entity == html_entities.end() ? std::string_view(&byte, 1) : entity->second;
  }
  return html;
}

/// Undoes `escape_html`.
inline std::string unescape_html(std::string_view html) {
  std::string text;
  while (!html.empty()) {
    const auto* entity =
        std::find_if(html_entities.begin(), html_entities.end(),
                     [&](const auto& known) { return html.starts_with(known.second); });
    text += entity == html_entities.end() ? html[0] : entity->first;
    html.remove_prefix(entity == html_entities.end() ? 1 : entity->second.size());
  }
  return text;
}

}  // namespace ladder::report
