#include "service/everyday.hpp"

#include "api/access.hpp"
#include "base/fail.hpp"
#include "format/phrases.hpp"
#include "puzzle/familiarity.hpp"
#include "text/unicode.hpp"

namespace ladder::service {
namespace {

struct EverydayLadder {
  Ladder ladder;

  void declare(Fields& fields) const {
    fields.record("Everyday",
                  "A shortest ladder of those with only familiar words between the ends");
    fields.field("steps", ladder.size() - 1);
    fields.field("ladder", ladder);
  }
};

}  // namespace

std::optional<EverydayOffer> EverydayOffer::beside(const Ladder& answer, const WordSource& source,
                                                   Context& context,
                                                   const std::vector<std::string>& via) {
  const puzzle::Familiarity familiarity(detail::Access::table(source.lexicon()));
  const std::string* rare_word = familiarity.first_rare_word(answer);
  if (rare_word == nullptr) return std::nullopt;
  Answer everyday = context.everyday(source).solver.solve(answer.front(), answer.back(),
                                                          {source.avoid(), true}, {via});
  if (!everyday.found()) return std::nullopt;
  return EverydayOffer{*rare_word, std::move(everyday.ladder)};
}

Message EverydayOffer::note() const {
  return {
      "everyday_offer",
      {{"word", text::quote(rare_word)}, {"steps", format::counted(ladder.size() - 1, "step")}}};
}

void declare_everyday(Fields& fields, const Ladder& ladder) {
  fields.field("everyday", ladder.empty() ? std::nullopt : std::optional(EverydayLadder{ladder}));
}

void declare_offer(Fields& fields, const std::optional<EverydayOffer>& offer) {
  fields.optional_field("everyday",
                        offer ? std::optional(EverydayLadder{offer->ladder}) : std::nullopt,
                        "A ladder to offer instead, if this one needs a rare word");
}

void require_everyday(const std::vector<std::string>& via, const WordSource& source,
                      Context& context) {
  const bool for_children = source.is_for_children();
  if (!for_children && !source.lexicon().has_familiarity()) {
    fail(Error::Kind::usage, {"everyday_needs_grades"});
  }
  if (via.empty()) return;
  const Lexicon& everyday = context.everyday(source).graph.lexicon();
  for (const std::string& word : via) {
    if (everyday.contains(word) || !source.lexicon().contains(word)) continue;
    fail(Error::Kind::usage, {for_children ? "via_not_for_children" : "via_not_everyday",
                              {{"word", text::quote(word)}}});
  }
}

Message why_not_everyday(std::size_t steps, const WordSource& source) {
  if (source.is_for_children()) return {"not_joined_for_children"};
  return {"gap.not_everyday", {{"steps", format::counted(steps, "step")}}};
}

}  // namespace ladder::service
