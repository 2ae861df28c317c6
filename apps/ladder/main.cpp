#include <algorithm>
#include <csignal>
#include <new>

#include "base/fail.hpp"
#include "console.hpp"
#include "parse.hpp"
#include "report/answers.hpp"

namespace ladder::app {
namespace {

constexpr unsigned most_threads = 1024;

Exit run(const std::vector<std::string>& words, Console& console) {
  const auto parsed = parse(words);
  Exit exit = Exit::yes;
  if (const auto* invocation = std::get_if<Invocation>(&parsed)) {
    const auto threads = invocation->arguments.number("--threads", 1, most_threads);
    console.set_threads(static_cast<unsigned>(threads.value_or(0)));
    exit = invocation->command.run(invocation->arguments, console);
  } else {
    console.out().write(std::get<std::string>(parsed));
  }
  console.out().flush();
  return exit;
}

Exit report_error(std::string_view message, const std::vector<std::string>& words,
                  Console& console) {
  console.error(message);
  try {
    if (std::find(words.begin(), words.end(), "--json") != words.end()) {
      console.out().line("{}", report::error_json(message));
    }
    console.out().flush();
  } catch (const std::exception&) {
    return Exit::error;  // Stdout itself is what failed, and stderr has said so.
  }
  return Exit::error;
}

Exit run_and_report(const std::vector<std::string>& words) {
  Console console;
  try {
    return run(words, console);
  } catch (const ClosedPipe&) {
    return Exit::yes;
  } catch (const std::bad_alloc&) {
    return report_error("out of memory; use a smaller list, or fewer --threads", words, console);
  } catch (const Refusal& error) {
    return report_error(error.message().english(with_dashes), words, console);
  } catch (const std::exception& error) {
    return report_error(error.what(), words, console);
  }
}

}  // namespace
}  // namespace ladder::app

int main(int argc, char** argv) {
  // Failed writes then come back as errors that can be handled.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return static_cast<int>(ladder::app::run_and_report({argv + 1, argv + argc}));
}
