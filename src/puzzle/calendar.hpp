// Days, numbered from Monday 2024-01-01: the day that takes the first place in the daily order.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ladder::puzzle {

/// Throws Error unless `date` is a real day, written YYYY-MM-DD.
std::int64_t day_of(std::string_view date);

std::string date_of(std::int64_t day);

/// The day of `date`. Throws Error unless it and the `count` - 1 days after it can be written.
std::int64_t first_of_days(std::string_view date, std::size_t count);

}  // namespace ladder::puzzle
