#pragma once

#include <string_view>

#include "server/handler.hpp"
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
  Response respond(std::string_view target, const Checkpoint& checkpoint);

 private:
  service::Context context_;
  const Checkpoint* checkpoint_ = nullptr;  ///< Of the request in hand.
};

}  // namespace ladder::server
