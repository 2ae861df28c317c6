#include "base/fail.hpp"

namespace ladder {

Refusal::Refusal(Kind kind, Message message)
    : Error(kind, message.english(library_style)), message_(std::move(message)) {}

void fail(Error::Kind kind, Message message) { throw Refusal(kind, std::move(message)); }

}  // namespace ladder
