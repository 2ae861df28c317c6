// What a route is. To add some, write a function like those below and list it in router.cpp.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "arguments.hpp"
#include "server/site.hpp"

namespace ladder::app::server {

struct Parameter {
  enum Kind {
    optional,
    required,
    repeats,  ///< May be given any number of times.
    flag,     ///< On when bare, `1` or `true`; off when `0` or `false`.
  };

  std::string_view name;
  Kind kind = optional;
};

/// The router refuses a request whose parameters do not fit, and turns an Error into a 4xx answer.
struct Route {
  std::string_view path;
  std::vector<Parameter> parameters{};
  /// Returns JSON. `query` holds the parameters under their own names, without dashes.
  std::string (*answer)(const Arguments& query, Desk& desk) = nullptr;
};

std::vector<Route> solver_routes();
std::vector<Route> lesson_routes();
std::vector<Route> puzzle_routes();

}  // namespace ladder::app::server
