#pragma once

#include <cstddef>
#include <span>
#include <string>

#include <ladder/control.hpp>

#include "io/input.hpp"

namespace ladder::io {

/// An open file, pipe or terminal. Every failure is an Error that names it.
class File final : public ByteSource {
 public:
  /// "-" is standard input.
  explicit File(const std::string& path);
  ~File() override;

  [[nodiscard]] const std::string& name() const override { return name_; }
  std::size_t read_some(std::span<char> into) override;
  [[nodiscard]] bool would_block() const override { return !is_ready(0); }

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

}  // namespace ladder::io
