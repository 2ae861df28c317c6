#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ladder {

/// The words of a ladder, both ends included. Its size is its length; empty means "none".
using Ladder = std::vector<std::string>;

/// Why there is no ladder. The first that applies is given.
enum class Reason { end_avoided, different_lengths, end_not_in_list, not_connected };

/// The enumerator's name.
std::string_view to_string(Reason reason);

/// Where a search failed: between its two ends, or on one leg of a route through `via` words.
struct Gap {
  Reason reason = Reason::not_connected;
  std::string from{};
  std::string to{};
  /// For `not_connected`: how many words each end can reach, itself included. Otherwise 0,
  /// as it is for more than a million codes of a Lock.
  std::size_t from_island = 0;
  std::size_t to_island = 0;
};

struct Answer {
  std::string from{};  ///< The ends, normalised.
  std::string to{};
  Ladder ladder{};
  std::uint64_t cost = 0;    ///< Under the cost asked for; by default, the steps.
  std::optional<Gap> gap{};  ///< Set exactly when there is no ladder.

  [[nodiscard]] bool found() const { return !ladder.empty(); }
  [[nodiscard]] std::optional<std::size_t> steps() const {
    return found() ? std::optional(ladder.size() - 1) : std::nullopt;
  }
};

/// Every shortest ladder, one at a time and in order, in memory that does not grow with their
/// number. It keeps alive all that it needs.
///
///     for (auto all = solver.ladders("cold", "warm"); auto ladder = all.next();) use(*ladder);
class Ladders {
 public:
  Ladders() = default;
  explicit Ladders(std::function<std::optional<Ladder>()> source) : source_(std::move(source)) {}

  /// The next ladder, or nothing once all have been given.
  std::optional<Ladder> next() { return source_ ? source_() : std::nullopt; }

 private:
  std::function<std::optional<Ladder>()> source_;
};

}  // namespace ladder
