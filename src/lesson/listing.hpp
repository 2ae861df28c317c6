// The source of a method, with the part that each phase plays in it.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ladder::lesson {

/// The paths of the files that run for a trace's `method`, its own first.
std::vector<std::string> source_files(std::string_view method);

/// The paragraph of `source` that first has `text` from the first `after` on, without its indent or
/// the brace that closes a struct.
std::string find_paragraph(std::string_view source, std::string_view after, std::string_view text);

/// For each `watch.PHASE(…)` in `source`: the first line of its paragraph, and its own, from 1.
std::map<std::string, std::pair<std::size_t, std::size_t>> find_phases(std::string_view source);

}  // namespace ladder::lesson
