// Daily puzzles from a setter's pack, in place of generated ones.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <ladder/puzzle.hpp>

#include "base/message.hpp"
#include "io/input.hpp"

namespace ladder::service {

struct Dailies {
  std::map<std::string, OwnPair> by_date;  ///< Never empty.
  std::optional<std::string> title;
  std::vector<Message> notes;  ///< From reading the file.

  [[nodiscard]] const std::string& first_day() const { return by_date.begin()->first; }
  [[nodiscard]] const std::string& last_day() const { return by_date.rbegin()->first; }

  /// Those of `date` and the days after it, up to `count` or to a day that has none.
  /// Throws Error if `date` itself has none.
  [[nodiscard]] std::vector<OwnPair> from_day(const std::string& date, std::size_t count) const;
};

/// A pack without dates runs in order from `start`. Throws Error unless that gives each puzzle a
/// day of its own.
std::shared_ptr<const Dailies> read_dailies(io::Input input,
                                            const std::optional<std::string>& start = {});

/// The pairs of a pack or of a plain file of pairs, in order.
struct PairFile {
  std::vector<OwnPair> pairs;  ///< Never empty.
  std::optional<std::string> title;
  std::vector<Message> notes;
};
PairFile read_pair_file(io::Input input, bool keep_dates);

}  // namespace ladder::service
