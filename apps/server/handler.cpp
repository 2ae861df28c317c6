#include "server/handler.hpp"

#include "base/fail.hpp"
#include "service/service.hpp"

namespace ladder::server {

Response refusal(unsigned status, const Message& message) {
  return {status,
          service::error_json(Refusal(Error::Kind::usage, message), service::query_style) + "\n"};
}

}  // namespace ladder::server
