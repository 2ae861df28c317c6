#pragma once

#include <string_view>
#include <vector>

#include "server/http.hpp"
#include "server/route.hpp"
#include "server/site.hpp"

namespace ladder::app::server {

/// Answers an address from a route or from the embedded page. Make one for each thread.
class Router {
 public:
  explicit Router(const Site& site);

  /// Every failure is a Response too.
  Response respond(std::string_view target);

 private:
  std::vector<Route> routes_;
  Desk desk_;
};

}  // namespace ladder::app::server
