#pragma once

#include <gtest/gtest.h>

#include <vector>

#include <ladder/solver.hpp>

/// All the ladders that are left. It also checks that none follows the last.
inline std::vector<ladder::Ladder> drain(ladder::Ladders ladders) {
  std::vector<ladder::Ladder> all;
  while (auto ladder = ladders.next()) all.push_back(*ladder);
  EXPECT_FALSE(ladders.next());
  return all;
}
