#include "server/router.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <exception>

#include "lesson/embedded.hpp"
#include "server/query.hpp"
#include "text/unicode.hpp"

namespace ladder::app::server {
namespace {

std::string_view type_of(std::string_view path) {
  if (path.ends_with(".html")) return "text/html";
  if (path.ends_with(".css")) return "text/css";
  if (path.ends_with(".js")) return "text/javascript";
  if (path.ends_with(".svg")) return "image/svg+xml";
  return "application/json";
}

Response page_file(std::string_view path) {
  if (path == "/") path = "/index.html";
  if (const auto bytes = lesson::find_embedded("web" + std::string(path))) {
    return {200, std::string(*bytes), type_of(path)};
  }
  return refusal(404, fmt::format("there is nothing at {}; try / or /api/solve?from=cold&to=warm",
                                  text::quote(path)));
}

}  // namespace

Router::Router(const Site& site) : desk_(site) {
  for (const auto routes : {solver_routes, lesson_routes, puzzle_routes}) {
    for (Route& route : routes()) routes_.push_back(std::move(route));
  }
}

Response Router::respond(std::string_view target) {
  const std::string_view path = target.substr(0, target.find('?'));
  const std::string_view query = target.substr(std::min(target.size(), path.size() + 1));
  try {
    for (const Route& route : routes_) {
      if (route.path != path) continue;
      desk_.start_clock();
      return {200, route.answer(read_query(query, route), desk_) + "\n"};
    }
    return page_file(path);
  } catch (const Error& error) {
    return refusal(error.kind() == Error::Kind::limit ? 422 : 400, error.what());
  } catch (const std::exception& error) {
    return refusal(500, fmt::format("the server failed: {}", error.what()));
  }
}

}  // namespace ladder::app::server
