// A judgement for a learner, for a program, and as a row of a teacher's table.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "judge/judge.hpp"

namespace ladder::judge {

struct Report {
  std::string file;                      ///< Or the command.
  std::optional<Judgement> judgement{};  ///< Nothing if it could not be judged.
  std::string error{};                   ///< Why not.
};

/// In full for one solution; a table for several.
std::string report_text(std::span<const Report> reports);
/// One object, on one line.
std::string report_json(const Report& report);
std::string report_csv(std::span<const Report> reports);

}  // namespace ladder::judge
