// Runs a textbook method under watch.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include <ladder/control.hpp>
#include <ladder/lexicon.hpp>
#include <ladder/textbook.hpp>

#include "lesson/trace.hpp"

namespace ladder::lesson {

inline constexpr std::size_t max_letters = 64;
inline constexpr std::size_t max_wheels = 5;
/// How many of the list's words a trace keeps.
inline constexpr std::size_t listed_words = 200;

inline constexpr std::array all_methods = {Method::exhaustive, Method::scan, Method::alphabet,
                                           Method::wildcard, Method::bidirectional};

struct Exercise {
  std::string from{};
  std::string to{};
  Lexicon lexicon{};                 ///< The lock has no use for it.
  std::vector<std::string> avoid{};  ///< For the lock, its dead ends.
};

/// Keeps the first `frames` frames. Throws Error for a bad word, or one past `max_letters`.
Trace record(Method method, const Exercise& exercise, std::size_t frames, const Control& control);

/// Throws Error for a bad code, or one past `max_wheels`.
Trace record_lock(const Exercise& exercise, std::size_t frames, const Control& control);

}  // namespace ladder::lesson
