// Known mistakes, told by how a solution behaves. Its source is never read.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/runner.hpp"

namespace ladder::judge {

struct Slip {
  std::string_view name;
  std::string likeness;  ///< Follows "It behaves like a solution that".
  std::string reason;    ///< Two sentences: what was seen, and what to do.
};

/// For a solution that gave a wrong answer: the mistake that accounts for its replies, right and
/// wrong, on all the smallest of `cases`.
std::optional<Slip> slip_in_replies(Subject& subject, const std::vector<Case>& cases);

/// For a solution that ran on without end: the mistake that accounts for the shapes of graph on
/// which it does so.
std::optional<Slip> slip_in_work(Subject& subject);

Slip scans_list();
Slip keeps_state();

}  // namespace ladder::judge
