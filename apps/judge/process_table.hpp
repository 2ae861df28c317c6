// What Linux's /proc says of the running processes.
#pragma once

#include <sys/types.h>

#include <cstddef>
#include <vector>

namespace ladder::app {

struct ProcessStatus {
  pid_t id = 0;
  pid_t parent = 0;
  pid_t session = 0;
  bool is_runnable = false;
  double seconds = 0;     ///< On a processor, to the nearest tick.
  std::size_t bytes = 0;  ///< Resident.
};

std::vector<ProcessStatus> process_table();

struct SessionUsage {
  std::size_t bytes = 0;
  double seconds_of_followers = 0;  ///< Of all but the leader, whose own clock is more exact.
  bool is_asleep = true;            ///< None of its threads wants a processor.
};

SessionUsage usage_of_session(pid_t leader);

}  // namespace ladder::app
