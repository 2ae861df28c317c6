#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>

#include <ladder/control.hpp>

#include "base/buffer.hpp"

namespace ladder::wordlist {

/// An open file, pipe or terminal. Every failure is an Error that names it.
class File {
 public:
  /// "-" is standard input.
  explicit File(const std::filesystem::path& path);
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  /// For messages.
  [[nodiscard]] const std::string& name() const { return name_; }

  /// Waits for at least one byte, and returns how many came; 0 at the end.
  std::size_t read_some(std::span<char> into);
  [[nodiscard]] bool would_block() const { return !is_ready(0); }

  /// Everything that is left, up to `max_file_bytes`.
  Buffer<char> read_all(const Control& control);

 private:
  [[nodiscard]] bool is_ready(int timeout_ms) const;
  Buffer<char> read_in_parallel(std::size_t size, const Control& control);
  Buffer<char> read_in_order(const Control& control);
  [[noreturn]] void fail_to_read(int error) const;

  std::string name_;
  bool owned_;
  int descriptor_;
};

}  // namespace ladder::wordlist
