#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ladder::format {

/// All that the Learn page would ask a server.
struct LessonData {
  std::string_view method;               ///< The one to open on: a Method's name, or "lock".
  std::optional<std::string_view> slip;  ///< The one to open on, if any.
  std::string_view language;
  std::string sources;  ///< JSON: the answer to `source`.
  std::string growth;   ///< JSON: the answer to `growth`.
  std::string answers;  ///< JSON: for each exercise, the answers about it.
};

/// The Learn page as one HTML file that needs nothing else.
std::string lesson_page(const LessonData& data);

}  // namespace ladder::format
