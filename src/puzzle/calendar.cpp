#include "puzzle/calendar.hpp"

#include <charconv>
#include <chrono>

#include "base/fail.hpp"
#include "text/unicode.hpp"

namespace ladder::puzzle {
namespace {

using namespace std::chrono;

constexpr sys_days first_day = 2024y / January / 1;

unsigned number_in(std::string_view digits) {
  unsigned number = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number;
}

}  // namespace

std::int64_t day_of(std::string_view date) {
  if (date.size() == std::string_view("YYYY-MM-DD").size()) {
    const year_month_day read{year(static_cast<int>(number_in(date.substr(0, 4)))),
                              month(number_in(date.substr(5, 2))), day(number_in(date.substr(8)))};
    // Writing it out again shows up any stray character.
    const std::int64_t number = read.ok() ? (sys_days(read) - first_day).count() : 0;
    if (date_of(number) == date) return number;
  }
  fail(Error::Kind::usage, "{} is not a date; write a real day as YYYY-MM-DD", text::quote(date));
}

std::string date_of(std::int64_t day) {
  const year_month_day date(first_day + days(day));
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

}  // namespace ladder::puzzle
