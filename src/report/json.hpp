// For the files in this folder only: nlohmann's header is slow to compile, so reports leave here
// as strings.
#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <string>

#include <ladder/answer.hpp>

namespace ladder::report {

using Json = nlohmann::ordered_json;

/// One line of UTF-8, without a line end.
inline std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json(nullptr);
}

/// Adds `reason`, and the details of a missing ladder.
void add_gap(Json& json, const Gap& gap);

}  // namespace ladder::report
