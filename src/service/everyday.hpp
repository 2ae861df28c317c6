// What `solve` and `hint` share about everyday ladders.
#pragma once

#include <optional>

#include "service/question.hpp"

namespace ladder::service {

/// The everyday ladder that is offered beside an answer that needs a rare word.
struct EverydayOffer {
  std::string rare_word;
  Ladder ladder;

  /// Nothing if `answer` has no rare word, or no everyday ladder takes its route.
  static std::optional<EverydayOffer> beside(const Ladder& answer, const WordSource& source,
                                             Context& context,
                                             const std::vector<std::string>& via = {});

  [[nodiscard]] Message note() const;
};

/// The field `everyday`: its `steps` and `ladder`, or null if `ladder` is empty.
void declare_everyday(Fields& fields, const Ladder& ladder);
/// The same field, which is left out if there is no offer.
void declare_offer(Fields& fields, const std::optional<EverydayOffer>& offer);

/// Throws Error unless it is known which words are familiar to the audience, and each listed word
/// of `via` may stand in an everyday ladder.
void require_everyday(const std::vector<std::string>& via, const WordSource& source,
                      Context& context);

/// The sentence for ends that only rarer words join, in `steps`.
Message why_not_everyday(std::size_t steps, const WordSource& source);

}  // namespace ladder::service
