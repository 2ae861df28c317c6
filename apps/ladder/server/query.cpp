#include "server/query.hpp"

#include <algorithm>
#include <charconv>
#include <set>
#include <string>

#include "base/fail.hpp"
#include "text/unicode.hpp"

namespace ladder::app::server {
namespace {

std::string decode(std::string_view encoded) {
  std::string text;
  for (std::size_t at = 0; at < encoded.size(); ++at) {
    if (encoded[at] != '%') {
      text += encoded[at] == '+' ? ' ' : encoded[at];
      continue;
    }
    const std::string_view digits = encoded.substr(at + 1, 2);
    const char* end = digits.data() + digits.size();
    unsigned char byte = 0;
    if (digits.size() != 2 || std::from_chars(end - 2, end, byte, 16).ptr != end) {
      fail(Error::Kind::input, "{} has a % without two hex digits; write a real one as %25",
           text::quote(encoded));
    }
    text += static_cast<char>(byte);
    at += 2;
  }
  if (!text::is_utf8(text)) {
    fail(Error::Kind::input, "{} is not valid UTF-8; encode words as UTF-8", text::quote(text));
  }
  return text;
}

const Parameter& find_parameter(const Route& route, std::string_view name) {
  std::string known;
  for (const Parameter& parameter : route.parameters) {
    if (parameter.name == name) return parameter;
  }
  for (const Parameter& parameter : route.parameters) {
    known.append(known.empty() ? "" : ", ").append(parameter.name);
  }
  fail(Error::Kind::usage, "{} has no parameter {}; it takes {}", route.path, text::quote(name),
       known.empty() ? "none" : known);
}

bool is_on(std::string_view name, std::string_view value) {
  if (value.empty() || value == "1" || value == "true") return true;
  if (value == "0" || value == "false") return false;
  fail(Error::Kind::usage, "{} cannot be {}; give 1 or 0", name, text::quote(value));
}

}  // namespace

Arguments read_query(std::string_view query, const Route& route) {
  Arguments arguments;
  std::set<std::string_view> given;
  while (!query.empty()) {
    const std::string_view pair = query.substr(0, query.find('&'));
    query.remove_prefix(std::min(query.size(), pair.size() + 1));
    if (pair.empty()) continue;

    const std::size_t equals = std::min(pair.size(), pair.find('='));
    const auto [name, kind] = find_parameter(route, decode(pair.substr(0, equals)));
    std::string value = decode(pair.substr(std::min(pair.size(), equals + 1)));
    if (!given.insert(name).second && kind != Parameter::repeats) {
      fail(Error::Kind::usage, "{} is given twice; give it once", name);
    }
    if (kind != Parameter::flag) {
      arguments.add(name, std::move(value));
    } else if (is_on(name, value)) {
      arguments.add(name, "");
    }
  }
  for (const auto [name, kind] : route.parameters) {
    if (kind == Parameter::required && !given.contains(name)) {
      fail(Error::Kind::usage, "{} needs the parameter {}; add {}=…", route.path, name, name);
    }
  }
  return arguments;
}

}  // namespace ladder::app::server
