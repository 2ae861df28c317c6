#include "judge/runners.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <fstream>
#include <span>
#include <utility>

#include "base/fail.hpp"
#include "judge/temporary_folder.hpp"
#include "text/unicode.hpp"

namespace ladder::app {
namespace {

using judge::Outcome;
using solution::ProgramFile;
using Stop = Process::Result::Stop;

/// From Go 1.20, its first build also compiles its standard library.
constexpr Process::Limits compiler_limits{60, 2048};
constexpr Process::Limits start_up_limits{4, judge::most_megabytes};

/// Those that are not blank, cut if they are long.
Strings short_lines(const std::string& text) {
  Strings lines;
  for (const std::string& line : solution::lines_of(text)) {
    if (line.find_first_not_of(" \t\r") != std::string::npos) lines.push_back(line.substr(0, 240));
  }
  return lines;
}

std::string first_lines(const std::string& text, std::size_t count) {
  Strings lines = short_lines(text);
  lines.resize(std::min(count, lines.size()));
  return fmt::to_string(fmt::join(lines, "\n"));
}

/// For a process that did not reply.
Outcome stopped_outcome(const Process::Result& result) {
  Outcome outcome{.seconds = result.seconds};
  if (result.stop == Stop::time) {
    outcome.verdict = judge::Verdict::too_slow;
  } else if (result.stop == Stop::memory || solution::has(result.errors, "std::bad_alloc")) {
    outcome.verdict = judge::Verdict::out_of_memory;
  } else if (result.stop == Stop::flood) {
    outcome.verdict = judge::Verdict::wrong_answer;
    outcome.reply = Message("judge.got.flood").english();
  } else {
    outcome.verdict = judge::Verdict::crashed;
    const int signal = result.status - 128;
    outcome.detail =
        (signal > 0 && signal < SIGSYS ? Message("judge.signal", {{"signal", strsignal(signal)}})
                                       : Message("judge.exit", {{"status", result.status}}))
            .english();
    const Strings lines = short_lines(result.errors);
    for (const std::string& line : std::span(lines).last(std::min<std::size_t>(lines.size(), 4))) {
      outcome.detail += '\n' + line;
    }
  }
  return outcome;
}

}  // namespace

Executable::Executable(solution::Program its_program, const Toolchain& its_toolchain,
                       const Sandbox& sandbox, std::filesystem::path folder)
    : program(std::move(its_program)),
      toolchain(its_toolchain),
      sandbox_(&sandbox),
      folder_(std::move(folder)) {}

Complaint Executable::compile(bool with_helpers) const {
  Strings paths;
  for (const ProgramFile& file : program.files) {
    const bool is_left_out = file.role == ProgramFile::Role::helper &&
                             (!with_helpers || std::ranges::count(paths, file.path) > 0);
    if (is_left_out) continue;
    const std::filesystem::path path = folder_ / paths.emplace_back(file.path);
    std::error_code seen_on_writing;
    std::filesystem::create_directories(path.parent_path(), seen_on_writing);
    require((std::ofstream(path) << file.text << std::flush).good(), "write");
  }
  return toolchain.build(paths, [&](const Strings& arguments) -> Complaint {
    // Its first errors matter most, so they go to stdout, which is kept whole.
    Strings joined{"/bin/sh", "-c", "exec \"$@\" 2>&1", "sh"};
    joined.insert(joined.end(), arguments.begin(), arguments.end());
    const Confined compiler{joined, toolchain.environment, folder_,
                            true,   toolchain.readable,    toolchain.compiler_cache};
    const Process::Result result = Process(sandbox_->launch(compiler), Process::Channels::standard)
                                       .exchange("", compiler_limits);
    if (result.has_status(0)) return std::nullopt;
    check_sandbox_started(result);
    return result.output.empty() ? Message("judge.compiler_limits").english() : result.output;
  });
}

const Complaint& Executable::build() {
  const std::lock_guard lock(mutex_);
  if (is_built_) return complaint_;
  const bool tries_alone = program.language->guesses_helpers && !program.helpers.empty();
  if (!tries_alone || compile(false)) complaint_ = compile(true);
  if (complaint_) complaint_ = program.in_own_terms(first_lines(*complaint_, 12));
  is_built_ = true;
  return complaint_;
}

Launch Executable::launch() const {
  Strings arguments = toolchain.command(folder_);
  arguments.insert(arguments.end(), program.arguments.begin(), program.arguments.end());
  return sandbox_->launch({arguments, toolchain.environment, folder_, false, toolchain.readable});
}

Process::Result FunctionRunner::start() {
  Process::Result result = process_.emplace(executable_->launch(), Process::Channels::side)
                               .exchange("", start_up_limits);
  if (result.stop != Stop::line) restart();
  return result;
}

Complaint FunctionRunner::load() {
  if (const Complaint& complaint = executable_->build()) return complaint;
  const Process::Result loading = start();
  check_sandbox_started(loading);
  if (!loading.has_status(solution::cannot_load)) return std::nullopt;
  return executable_->program.in_own_terms(first_lines(loading.errors, 12));
}

Outcome FunctionRunner::run(const judge::TestCase& input, double seconds) {
  const solution::Program& program = executable_->program;
  double start_up = 0;
  if (!process_) {
    // Only our own solution can have a complaint here: the learner's is loaded before it is judged.
    if (const Complaint& complaint = executable_->build()) {
      fail(Error::Kind::usage, {"judge_old_tools",
                                {{"version", executable_->toolchain.version},
                                 {"cause", text::printable(first_lines(*complaint, 1))}}});
    }
    const Process::Result loading = start();
    if (!process_) return stopped_outcome(loading);
    start_up = loading.seconds;
  }
  const Process::Result result =
      process_->exchange(solution::request_line(input), {seconds, judge::most_megabytes});
  const bool has_replied = result.stop == Stop::line;
  Outcome outcome = has_replied ? program.outcome_of(result.output) : stopped_outcome(result);
  if (!has_replied) outcome.detail = program.in_own_terms(outcome.detail);
  if (!has_replied || outcome.is_over_limit()) restart();
  outcome.printed = result.printed;
  outcome.seconds = result.seconds;
  outcome.start_up = start_up;
  return outcome;
}

Outcome CommandRunner::run(const judge::TestCase& input, double seconds) {
  // Each run includes the program's start-up, for which the shortest limits leave no room.
  const Process::Result result =
      Process(launch_, Process::Channels::standard)
          .exchange(judge::plain_text(input), {std::max(seconds, 1.0), judge::most_megabytes});
  if (!std::exchange(has_run_, true) && (result.has_status(126) || result.has_status(127))) {
    fail(Error::Kind::usage,
         {"judge_no_command", {{"cause", text::printable(first_lines(result.errors, 1))}}});
  }
  if (!result.has_status(0)) return stopped_outcome(result);
  std::string ladders;
  for (const std::string& line : solution::lines_of(result.output)) {
    if (line.find_first_not_of(" \t\r") != std::string::npos) ladders += line + ';';
  }
  return {.reply = judge::read_reply(problem_, problem_.lists_ladders() ? ladders : result.output),
          .seconds = result.seconds};
}

}  // namespace ladder::app
