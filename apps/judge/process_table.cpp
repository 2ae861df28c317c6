#include "judge/process_table.hpp"

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>

namespace ladder::app {
namespace {

/// The processes or threads in `folder`, of one session if that is not 0. Any may end meanwhile.
std::vector<ProcessStatus> statuses_in(const std::string& folder, pid_t session = 0) {
  std::vector<ProcessStatus> statuses;
  std::error_code gone;
  for (std::filesystem::directory_iterator entry(folder, gone), end; entry != end;
       entry.increment(gone)) {
    const std::string name = entry->path().filename();
    if (name.find_first_not_of("0123456789") != std::string::npos) continue;
    if (session != 0 && getsid(std::stoi(name)) != session) continue;
    std::ifstream file(entry->path() / "stat");
    std::string line;
    std::getline(file, line);
    // The program's name, in brackets, is the second field, and may hold anything.
    std::istringstream rest(line.substr(line.rfind(')') + 1));
    const std::vector<std::string> fields{std::istream_iterator<std::string>(rest), {}};
    if (fields.size() < 22) continue;
    const auto field = [&](std::size_t number) {
      return std::stol(fields[number - 3]);
    };  // proc(5)
    statuses.push_back({
        .id = std::stoi(name),
        .parent = static_cast<pid_t>(field(4)),
        .session = static_cast<pid_t>(field(6)),
        .is_runnable = fields[0] == "R" || fields[0] == "D",
        .seconds =
            static_cast<double>(field(14) + field(15)) / static_cast<double>(sysconf(_SC_CLK_TCK)),
        .bytes = static_cast<std::size_t>(field(24) * sysconf(_SC_PAGESIZE)),
    });
  }
  return statuses;
}

}  // namespace

std::vector<ProcessStatus> process_table() { return statuses_in("/proc"); }

SessionUsage usage_of_session(pid_t leader) {
  SessionUsage usage;
  for (const ProcessStatus& process : statuses_in("/proc", leader)) {
    usage.bytes += process.bytes;
    if (process.id != leader) usage.seconds_of_followers += process.seconds;
    usage.is_asleep =
        usage.is_asleep && !process.is_runnable &&
        std::ranges::none_of(statuses_in("/proc/" + std::to_string(process.id) + "/task"),
                             &ProcessStatus::is_runnable);
  }
  return usage;
}

}  // namespace ladder::app
