#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include <ladder/puzzle.hpp>

#include "puzzle/meter.hpp"

namespace ladder::puzzle {

/// The work that a request may do in vain, in links followed. It counts work and not time, so that
/// every machine gives up at the same point.
class Budget {
 public:
  /// Both arguments must outlive it.
  Budget(const PuzzleRequest& request, Meter& meter);

  /// Raises the limit, if need be, so that one step of this much work cannot pass it.
  void allow(std::uint64_t work) { limit_ = std::max(limit_, work); }
  /// Gives up if that is too much.
  void spend(std::uint64_t work);
  /// Says that a pair fits, so the work so far was not in vain.
  void earn() { fruitful_ += std::exchange(in_vain_, 0); }
  /// Throws an Error that says what might narrow the request.
  [[noreturn]] void give_up() const;

 private:
  const PuzzleRequest* request_;
  Meter* meter_;
  std::uint64_t limit_;
  std::uint64_t fruitful_ = 0;
  std::uint64_t in_vain_ = 0;  ///< Since the last pair.
};

}  // namespace ladder::puzzle
