#pragma once

#include <ladder/error.hpp>

#include "base/message.hpp"

namespace ladder {

/// An Error that keeps its Message, so that each door can word it.
class Refusal : public Error {
 public:
  Refusal(Kind kind, Message message);

  [[nodiscard]] const Message& message() const { return message_; }

 private:
  Message message_;
};

/// Throws a Refusal. Word the message as "cause; remedy", on one line.
[[noreturn]] void fail(Error::Kind kind, Message message);

}  // namespace ladder
