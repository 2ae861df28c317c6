#include "arguments.hpp"

#include <charconv>

#include "base/fail.hpp"
#include "text/unicode.hpp"
#include "wordlist/typed_list.hpp"

namespace ladder::app {

void Arguments::add(std::string_view name, std::string value) {
  values_[std::string(name)].push_back(std::move(value));
}

bool Arguments::has(std::string_view name) const { return values_.contains(name); }

std::vector<std::string> Arguments::all(std::string_view name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::vector<std::string>() : found->second;
}

std::string Arguments::text(std::string_view name, std::string_view fallback) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::string(fallback) : found->second.back();
}

std::vector<std::string> Arguments::list(std::string_view name, bool keep_punctuation) const {
  std::vector<std::string> items;
  for (const std::string& value : all(name)) {
    const std::vector<std::string_view> typed = wordlist::split_typed_list(value, keep_punctuation);
    items.insert(items.end(), typed.begin(), typed.end());
  }
  return items;
}

std::optional<std::uint64_t> Arguments::number(std::string_view name, std::uint64_t least,
                                               std::uint64_t most) const {
  if (!has(name)) return std::nullopt;
  const std::string digits = text(name);
  std::uint64_t value = 0;
  const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (fault != std::errc() || end != digits.data() + digits.size() || value < least ||
      value > most) {
    fail(Error::Kind::usage, "{} cannot be {}; give a whole number from {} to {}", name,
         text::quote(digits), least, most);
  }
  return value;
}

void Arguments::refuse(std::string_view chosen, std::initializer_list<std::string_view> others,
                       std::string_view why) const {
  for (const std::string_view other : others) {
    if (!has(other)) continue;
    fail(Error::Kind::usage, "{} cannot be combined with {}: {}; leave one of them out", chosen,
         other, why);
  }
}

}  // namespace ladder::app
