#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "io/input.hpp"

struct z_stream_s;

namespace ladder::io {

inline bool is_gzip(std::string_view head) { return head.starts_with("\x1f\x8b"); }

/// `bytes` in the zlib format, which a browser knows as "deflate".
std::string deflated(std::string_view bytes);

/// Reads a source in blocks, and inflates them if it is gzip. Files joined end to end read as one.
/// Like gzip, it ignores other bytes after the last of them, and says so unless they are zeros.
class GzipReader {
 public:
  static constexpr std::size_t block_bytes = std::size_t{1} << 20;

  explicit GzipReader(ByteSource& source, std::vector<Message>* notes = nullptr);
  ~GzipReader();

  /// The next bytes, valid until the next call. It waits for input at most once, so they may be
  /// empty before the end. Throws Error on damaged data.
  std::string_view read();

  [[nodiscard]] bool ended() const { return ended_; }
  [[nodiscard]] bool would_block() const {
    return !ended_ && !has_more_output_ && source_->would_block();
  }

 private:
  void start_inflating();
  std::string_view inflate();

  ByteSource* source_;
  std::vector<Message>* notes_;
  Buffer<char> input_;
  Buffer<char> output_;
  std::string_view unread_;             ///< Of `input_`.
  std::unique_ptr<z_stream_s> stream_;  ///< Null unless the source is gzip.
  bool has_read_signature_ = false;
  bool has_more_output_ = false;
  bool between_members_ = false;
  bool ended_ = false;
};

}  // namespace ladder::io
