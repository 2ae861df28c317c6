#include "report/trace_wording.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "report/trace_json.hpp"
#include "text/unicode.hpp"

namespace ladder::report {

Wording::Wording(std::string_view language) {
  if (std::find(languages.begin(), languages.end(), language) == languages.end()) {
    fail(Error::Kind::usage, "the lesson has no language {}; choose en or zh",
         text::quote(language));
  }
  texts_ = texts_in(language);
}

std::string Wording::operator()(const lesson::Sentence& message) const {
  const auto count = message.arguments.find("n");
  const bool is_one = count != message.arguments.end() && count->second == "1";
  const std::string one = message.key + ".one";
  return fill_in(texts_.at(is_one && texts_.contains(one) ? one : message.key), message.arguments);
}

std::string fill_in(std::string_view pattern, const std::map<std::string, std::string>& values) {
  std::string text;
  for (auto open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
    const auto close = pattern.find('}', open);
    if (close == std::string_view::npos) break;
    const auto value = values.find(std::string(pattern.substr(open + 1, close - open - 1)));
    const bool known = value != values.end();
    text += pattern.substr(0, known ? open : open + 1);
    if (known) text += value->second;
    pattern.remove_prefix((known ? close : open) + 1);
  }
  return text += pattern;
}

}  // namespace ladder::report
