#pragma once

#include <chrono>
#include <string_view>

#include "server/http.hpp"
#include "service/context.hpp"

namespace ladder::server {

/// Answers /api/NAME from the service, and any other address from the embedded page.
/// Make one for each thread.
class Router {
 public:
  Router(const service::WordSource& source, std::shared_ptr<const service::Dailies> dailies);
  Router(const Router&) = delete;
  Router& operator=(const Router&) = delete;

  /// Every failure is a Response too.
  Response respond(std::string_view target);

 private:
  service::Context context_;
  std::chrono::steady_clock::time_point deadline_;  ///< Of the request in hand.
};

}  // namespace ladder::server
