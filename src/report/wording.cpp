#include "report/wording.hpp"

#include <fmt/format.h>

namespace ladder::report {

std::string with_commas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t at = digits.size(); at > 3;) digits.insert(at -= 3, 1, ',');
  return digits;
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string steps_and_length(std::size_t steps) {
  return fmt::format("{} (length {})", counted(steps, "step"), with_commas(steps + 1));
}

std::string join(std::span<const std::string> words, std::string_view separator) {
  std::string joined;
  for (const std::string& word : words) {
    if (&word != words.data()) joined += separator;
    joined += word;
  }
  return joined;
}

}  // namespace ladder::report
