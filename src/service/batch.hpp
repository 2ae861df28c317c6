// Many pairs from a stream. It is no Question, because neither its input nor its answer need end.
#pragma once

#include <functional>

#include "format/sink.hpp"
#include "service/context.hpp"

namespace ladder::service {

struct BatchRequest {
  std::string pairs;  ///< The door opens it.
  bool ladders = false;
  bool any_end = false;
  bool csv = false;
  ListRequest list;

  void declare(Table& table);
};

struct BatchOutput {
  bool is_json = false;
  format::Sink write;
  std::function<void()> flush;  ///< Called whenever every pair so far has been answered.
  std::function<void(const Message&)> on_bad_line;
};

/// Writes a line for each pair, in order.
void answer_pairs(Context& context, const BatchRequest& request, io::ByteSource& input,
                  const BatchOutput& output);

}  // namespace ladder::service
