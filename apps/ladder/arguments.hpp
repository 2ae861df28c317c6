#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ladder::app {

/// What the user gave, by option name ("--top") or operand name ("FROM").
/// A value that cannot be read throws a usage Error that names the option.
class Arguments {
 public:
  /// A flag's value is empty.
  void add(std::string_view name, std::string value);

  [[nodiscard]] bool has(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> all(std::string_view name) const;
  [[nodiscard]] std::string text(std::string_view name, std::string_view fallback = "") const;

  /// The items of every value, as wordlist::split_typed_list finds them.
  [[nodiscard]] std::vector<std::string> list(std::string_view name,
                                              bool keep_punctuation = false) const;

  /// A decimal number within bounds, or nothing if the option is absent.
  [[nodiscard]] std::optional<std::uint64_t> number(std::string_view name, std::uint64_t least = 0,
                                                    std::uint64_t most = UINT64_MAX) const;

  /// Throws if any of `others` was given: "`chosen` cannot be combined with …: `why`".
  void refuse(std::string_view chosen, std::initializer_list<std::string_view> others,
              std::string_view why) const;

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

}  // namespace ladder::app
