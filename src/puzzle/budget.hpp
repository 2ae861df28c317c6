#pragma once

#include <cstdint>

#include <ladder/puzzle.hpp>

#include "puzzle/meter.hpp"

namespace ladder::puzzle {

/// The work that a request may do, in links followed. It counts work and not time, so that every
/// machine gives up at the same point.
class Budget {
 public:
  /// Both arguments must outlive it.
  Budget(const PuzzleRequest& request, Meter& meter);

  /// Gives up if that is too much.
  void spend(std::uint64_t work);
  /// Allows more work for one more pair that fits, so that a long pack is no cause to give up.
  void earn() { allowed_ += for_each_pair; }
  /// Throws an Error that says what might narrow the request.
  [[noreturn]] void give_up() const;

 private:
  static constexpr std::uint64_t for_each_pair = 250'000;

  const PuzzleRequest* request_;
  Meter* meter_;
  std::uint64_t spent_ = 0;
  std::uint64_t allowed_;
};

}  // namespace ladder::puzzle
