// Bytes to be read: whole, as an Input, or piece by piece, from a ByteSource.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <ladder/control.hpp>

#include "base/buffer.hpp"
#include "base/message.hpp"

namespace ladder::io {

/// The most that an Input holds: as read, as inflated and as decoded.
inline constexpr std::size_t max_file_bytes = std::size_t{sizeof(std::size_t) > 4 ? 2 : 1} << 30;

struct Input {
  std::string name;  ///< Printable. It is for messages, and its extension is a hint.
  Buffer<char> bytes;
  std::optional<std::string> affixes{};  ///< The bytes of the .aff file beside a .dic file.
};

/// "-" is standard input.
Input read_file(const std::string& path, const Control& control);
/// The .aff file that lies beside a .dic file; empty if there is none.
std::string affix_path(const std::string& path);
/// Copies `bytes`.
Input from_memory(std::string_view name, std::string_view bytes);

inline std::string_view view_of(const Buffer<char>& bytes) { return {bytes.data(), bytes.size()}; }

/// Throws Error if the input called `name` is past `max_file_bytes`.
void check_size(std::string_view name, std::uint64_t size);

/// A place for a message, such as "words.txt, line 3".
Message file_line(std::string_view name, std::size_t line);
/// The same for the line of `text` that holds `at`.
Message file_line(std::string_view name, std::string_view text, const char* at);

class ByteSource {
 public:
  ByteSource() = default;
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  virtual ~ByteSource() = default;

  /// Printable, for messages.
  [[nodiscard]] virtual const std::string& name() const = 0;
  /// Waits for at least one byte, and returns how many came; 0 at the end.
  virtual std::size_t read_some(std::span<char> into) = 0;
  /// Whether `read_some` would have to wait.
  [[nodiscard]] virtual bool would_block() const = 0;
};

/// Reads from an Input, which must outlive it.
class MemorySource final : public ByteSource {
 public:
  explicit MemorySource(const Input& input) : name_(&input.name), rest_(view_of(input.bytes)) {}

  [[nodiscard]] const std::string& name() const override { return *name_; }
  std::size_t read_some(std::span<char> into) override;
  [[nodiscard]] bool would_block() const override { return false; }

 private:
  const std::string* name_;
  std::string_view rest_;
};

}  // namespace ladder::io
