#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "lesson/trace.hpp"

namespace ladder::page {

/// Puts the lesson's sentences into one language, with the texts that the page itself uses.
class Translator {
 public:
  /// `language` names a file in web/text. For the lock, a text "lock.KEY" stands in for KEY.
  explicit Translator(std::string_view language, bool is_lock = false);

  /// If the argument `n` is 1 and the language has the key with ".one" added, that text is used.
  std::string operator()(const lesson::Sentence& sentence) const;

 private:
  std::map<std::string, std::string, std::less<>> texts_;
  bool is_lock_;
};

/// `pattern` with each {name} that `values` has replaced. Nothing in a value is looked at.
std::string fill_in(std::string_view pattern, const std::map<std::string, std::string>& values);

}  // namespace ladder::page
