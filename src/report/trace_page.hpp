#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "lesson/record.hpp"

namespace ladder::report {

/// The Learn page as one HTML file that needs nothing else. It opens on `question` under `method`
/// (a Method's name, or "lock"), and holds every method's trace of it and of each example.
std::string lesson_page(const lesson::Exercise& question, std::string_view method,
                        std::size_t frames, std::string_view language, const Control& control);

}  // namespace ladder::report
