#pragma once

#include <string>
#include <vector>

#include "lesson/record.hpp"

namespace ladder::page {

/// A ready-made exercise of web/learn/examples.json.
struct Example {
  std::string name;
  bool is_lock = false;
  lesson::Exercise exercise;
};

std::vector<Example> examples();

}  // namespace ladder::page
