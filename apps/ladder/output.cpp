#include "output.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "base/fail.hpp"

namespace ladder::app {

Output::Output(int descriptor, std::string name)
    : descriptor_(descriptor), name_(std::move(name)) {}

void Output::write(std::string_view text) {
  pending_ += text;
  if (pending_.size() >= 1 << 16) flush();
}

void Output::flush() {
  std::string_view left = pending_;
  int fault = 0;
  while (!left.empty() && fault == 0) {
    const ssize_t written = ::write(descriptor_, left.data(), left.size());
    if (written >= 0) {
      left.remove_prefix(written);
    } else if (errno == EAGAIN) {
      pollfd writable{descriptor_, POLLOUT, 0};
      poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      fault = errno;
    }
  }
  pending_.clear();
  if (fault == EPIPE) throw ClosedPipe();
  if (fault != 0) {
    fail(Error::Kind::file, "cannot write to {}: {}; free some space, or write somewhere else",
         name_, std::strerror(fault));
  }
}

}  // namespace ladder::app
