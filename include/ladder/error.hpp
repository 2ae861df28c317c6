#pragma once

#include <stdexcept>
#include <string>

namespace ladder {

/// What the library throws. `what()` is one line: the cause, then the remedy.
/// "There is no ladder" is an answer, never an Error.
class Error : public std::runtime_error {
 public:
  enum class Kind {
    usage,  ///< A bad argument, or options that do not combine.
    input,  ///< Text that is malformed or ambiguous.
    file,   ///< A file that cannot be opened, read or written.
    limit,  ///< More work or data than a documented limit allows.
  };

  Error(Kind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}

  [[nodiscard]] Kind kind() const noexcept { return kind_; }

 private:
  Kind kind_;
};

}  // namespace ladder
