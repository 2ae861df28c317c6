#include <algorithm>
#include <memory>
#include <thread>

#include "arguments.hpp"
#include "command.hpp"
#include "console.hpp"
#include "report/answers.hpp"
#include "server/http.hpp"
#include "server/router.hpp"
#include "word_source.hpp"

namespace ladder::app {
namespace {

constexpr std::uint16_t default_port = 8127;

/// By default, never so few that one slow question keeps the rest waiting.
unsigned thread_count(unsigned asked) {
  constexpr unsigned fewest = 4;
  return asked != 0 ? asked : std::max(fewest, std::thread::hardware_concurrency());
}

Exit run(const Arguments& arguments, Console& console) {
  const auto port = arguments.number("--port", 0, UINT16_MAX).value_or(default_port);
  const WordSource source(arguments, console);
  const server::Site site(source, arguments.has("--keep-punctuation"), console.control());
  server::HttpServer http(static_cast<std::uint16_t>(port));

  const std::string address = fmt::format("http://127.0.0.1:{}/", http.port());
  if (arguments.has("--json")) {
    console.out().line(R"({{"url":{},"port":{}}})", report::json_string(address), http.port());
  } else {
    console.out().line("{}", address);
  }
  console.out().flush();
  console.note("open that address in a browser; Ctrl-C stops the server");

  http.run(thread_count(console.control().threads), [&]() -> server::Handler {
    return [router = std::make_shared<server::Router>(site)](std::string_view target) {
      return router->respond(target);
    };
  });
  return Exit::yes;
}

}  // namespace

Command serve_command() {
  return {
      .name = "serve",
      .summary = "Serve the page and its JSON API to this computer",
      .example = "ladder serve --port 8127",
      .options = {{"--port", "N", "The port on 127.0.0.1; 0 takes any free one (default: 8127)"}},
      .run = run,
  };
}

}  // namespace ladder::app
