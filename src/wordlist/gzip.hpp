#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include <ladder/control.hpp>

#include "base/buffer.hpp"

struct z_stream_s;

namespace ladder::wordlist {

inline bool is_gzip(std::string_view head) { return head.starts_with("\x1f\x8b"); }

/// Inflates gzip data piece by piece. Files joined end to end read as one.
class Inflater {
 public:
  explicit Inflater(std::string name);
  ~Inflater();

  /// Consumes the front of `packed` and returns the number of bytes written. It stops short of
  /// filling `into` only when it needs more input. Throws Error on damaged data.
  std::size_t inflate(std::string_view& packed, std::span<char> into);

  /// Call at the end of the input. Throws Error if that came too soon.
  void finish() const;

 private:
  std::string name_;
  std::unique_ptr<z_stream_s> stream_;
  bool between_members_ = false;
};

/// A whole file, within the limits on inflation.
Buffer<char> gunzip(std::string_view packed, const std::string& name, const Control& control);

}  // namespace ladder::wordlist
