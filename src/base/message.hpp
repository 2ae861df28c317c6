#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ladder {

/// How a door writes a parameter: `--any-end`, `any-end` or `any_end`. `name` is the command's
/// option without its dashes. `value` is empty unless the sentence gives one.
using ParameterStyle = std::string (*)(std::string_view name, std::string_view value);

/// As the members of the C++ options are named. `Error::what()` uses it.
std::string library_style(std::string_view name, std::string_view value);

/// An error or a note that no door has worded yet: a key, arguments, and the parameter at fault.
///
///     Message("no_column", "there is no column {column}; give {--column} one of {known}", a, b)
///
/// The arguments fill the pattern's blanks in order, and take their names. A blank that starts
/// with two dashes mentions a parameter, perhaps with a value: `{--moves change,add-drop}`.
class Message {
 public:
  /// English text, checked at compile time to have one blank for each argument.
  template <std::size_t Arguments>
  struct Pattern {
    consteval Pattern(const char* english) : text(english) {
      auto blanks = static_cast<std::size_t>(std::count(text.begin(), text.end(), '{'));
      for (auto at = text.find("{--"); at != text.npos; at = text.find("{--", at + 1)) --blanks;
      if (blanks != Arguments) throw std::logic_error("give one argument for each blank");
    }
    std::string_view text;
  };

  /// `key` is a literal that names this pattern and no other, so that a door can translate it.
  /// An argument is text, a whole number or another Message.
  template <class... Args>
  Message(std::string_view key, Pattern<sizeof...(Args)> english, const Args&... arguments)
      : key_(key), pattern_(english.text) {
    (add(arguments), ...);
  }
  Message(const Message&);
  Message(Message&&) noexcept;
  Message& operator=(const Message&);
  Message& operator=(Message&&) noexcept;
  ~Message();

  /// An argument that mentions a parameter whose name or value is known only at run time.
  static Message mention(std::string_view parameter, std::string_view value = "");

  /// Names the parameter at fault. By default it is the first that the message mentions.
  [[nodiscard]] Message about(std::string_view parameter) &&;

  [[nodiscard]] std::string_view key() const { return key_; }
  /// Empty if no parameter is at fault.
  [[nodiscard]] std::string parameter() const;
  [[nodiscard]] std::vector<std::pair<std::string_view, std::string>> arguments(
      ParameterStyle style) const;
  /// The arguments that are not plain text: other messages, and mentions, which have no key.
  [[nodiscard]] std::vector<std::pair<std::string_view, Message>> parts() const;
  [[nodiscard]] std::string english(ParameterStyle style) const;

 private:
  Message() = default;
  void add(const Message& argument);
  void add(std::string_view text);
  void add(std::integral auto number) { add(std::to_string(number)); }

  std::string_view key_;  ///< Empty for plain text, and for a mention.
  std::string_view pattern_;
  std::string value_;  ///< The plain text, or the mentioned parameter's value.
  std::string parameter_;
  std::vector<Message> arguments_;
};

}  // namespace ladder
