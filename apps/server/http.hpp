// HTTP on the loopback address. It knows nothing of ladders.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "base/message.hpp"

namespace ladder::server {

struct Response {
  unsigned status = 200;
  std::string body{};
  std::string_view type = "application/json";
};

/// An error as JSON.
Response refusal(unsigned status, const Message& message);

/// Answers a GET for a path with its query.
using Handler = std::function<Response(std::string_view target)>;

/// Refuses other hosts' names, methods but GET and HEAD, bodies and oversized requests before a
/// Handler sees them. No thread ever waits for a client.
class HttpServer {
 public:
  /// Listens on 127.0.0.1; port 0 takes any free one. Throws Error if it cannot.
  explicit HttpServer(std::uint16_t port);
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;
  ~HttpServer();

  [[nodiscard]] std::uint16_t port() const;

  /// Serves until SIGINT or SIGTERM. Each thread gets a Handler of its own.
  void run(unsigned threads, const std::function<Handler()>& make_handler);

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace ladder::server
