#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include <ladder/solver.hpp>

namespace ladder {

struct WordPair {
  std::string_view from;
  std::string_view to;
};

/// Answers many questions at once, on every core. Feed a long stream in slices: the larger the
/// slice, the more work its pairs share. One call at a time.
class Batch {
 public:
  explicit Batch(const Graph& graph, const Constraints& constraints = {}, Control control = {});
  Batch(Batch&&) noexcept;
  Batch& operator=(Batch&&) noexcept;
  ~Batch();

  /// The fewest steps for each pair, or -1 where there is no ladder.
  std::vector<std::int32_t> distances(std::span<const WordPair> pairs);

  /// Some shortest ladder for each pair, the same on each run; empty where there is none.
  std::vector<Ladder> ladders(std::span<const WordPair> pairs);

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace ladder
