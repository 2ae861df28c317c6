// The lesson as JSON, for the command line, the server and the exported page alike.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "lesson/picture.hpp"
#include "lesson/record.hpp"
#include "report/trace_wording.hpp"

namespace ladder::report {

std::string trace_json(const lesson::Trace& trace, const Wording& wording);

/// What each of `traces` cost, without its frames.
std::string comparison_json(const std::vector<lesson::Trace>& traces);

std::string picture_json(const lesson::Picture& picture);

/// Each method's source, and where its phases lie.
std::string sources_json();

/// A ready-made question of web/learn/examples.json.
struct Example {
  std::string name;
  bool is_lock = false;
  lesson::Exercise question;
};

std::vector<Example> examples();

/// The texts of web/text/`language`.json by key.
std::map<std::string, std::string, std::less<>> texts_in(std::string_view language);

}  // namespace ladder::report
