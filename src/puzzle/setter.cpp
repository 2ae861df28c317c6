#include "puzzle/setter.hpp"

#include <algorithm>
#include <array>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"
#include "puzzle/calendar.hpp"
#include "puzzle/choice.hpp"
#include "puzzle/pool.hpp"
#include "puzzle/request.hpp"
#include "text/unicode.hpp"

namespace ladder::puzzle {
namespace {

/// The most pairs held at once: enough for the largest pack on the last day of the year 9999.
constexpr std::size_t most_pairs = std::size_t{1} << 22;
/// A day before the first needs the whole pool, which is found only up to this many start words.
constexpr std::size_t most_starts_to_count = 20'000;
/// The most pairs graded in a row in vain, times the words that each is searched among.
constexpr std::uint64_t most_vain_grading = 20'000'000'000;

/// The pars to try, in turn, for a request that names none.
using ParRange = std::pair<std::size_t, std::size_t>;
constexpr std::array<ParRange, 5> usual_pars{{{5, 5}, {4, 4}, {3, 3}, {2, 2}, {1, 1}}};
constexpr std::array<ParRange, 3> pars_for_own_ends{{{3, 7}, {2, 12}, {1, 1000}}};

/// Those where a request's ends lie: one, unless the setter's own are of several lengths.
std::vector<const graph::Subgraph*> subgraphs_of(const detail::GraphIndex& index,
                                                 const PuzzleRequest& request,
                                                 const Control& control) {
  if (request.letters || index.moves().add_drop) {
    return {&index.subgraph(request.letters.value_or(0), control)};
  }
  std::vector<const graph::Subgraph*> subgraphs;
  for (const std::string& word : request.ends) {
    const graph::Subgraph* subgraph = &index.subgraph(text::count_letters(word), control);
    if (std::ranges::count(subgraphs, subgraph) == 0) subgraphs.push_back(subgraph);
  }
  Random(request.seed).shuffle(subgraphs);
  return subgraphs;
}

/// The most letters in which a request's ends can differ.
std::size_t most_differing(const PuzzleRequest& request) {
  const auto& fixed = request.from ? request.from : request.to;
  return std::max(request.letters.value_or(max_word_letters),
                  fixed ? text::count_letters(*fixed) : 0);
}

class Setter {
 public:
  Setter(std::span<const graph::Subgraph* const> subgraphs, const PuzzleRequest& request,
         Grader& grader, Meter& meter)
      : table_(&subgraphs.front()->table()), request_(&request), grader_(&grader), meter_(&meter) {
    for (const graph::Subgraph* subgraph : subgraphs) {
      pools_.emplace_back(*subgraph, request);
      starts_ += pools_.back().starts();
      words_ = std::max<std::uint64_t>(words_, subgraph->size());
    }
  }

  std::vector<Pair> pack() {
    // Four candidates for each puzzle leave room to pass over ends that are already used.
    return with_varied_ends(first_that_fit(4 * request_->number + 60), request_->number);
  }

  std::vector<Pair> dailies(std::int64_t first_day) {
    if (first_day < 0 && starts_ > most_starts_to_count) {
      fail(Error::Kind::limit,
           {"day_too_early",
            "days before {first} count back from the last puzzle, and this list has too many to "
            "find it; give {--daily} a later day",
            date_of(0)});
    }
    // Fewer pairs than asked for are the whole pool, and the days go round it.
    const std::size_t needed =
        first_day < 0 ? SIZE_MAX : static_cast<std::size_t>(first_day) + request_->number;
    return for_days(first_that_fit(needed), first_day, request_->number);
  }

 private:
  /// The first `count` pairs of the pools, which take turns; or all if there are fewer.
  std::vector<Pair> first(std::size_t count) {
    std::vector<std::vector<Pair>> of_each;
    std::size_t rounds = 0;
    for (Pool& pool : pools_) {
      rounds = std::max(rounds, of_each.emplace_back(pool.first(count, *meter_)).size());
    }
    std::vector<Pair> pairs;
    for (std::size_t round = 0; round < rounds; ++round) {
      for (const std::vector<Pair>& some : of_each) {
        if (round < some.size() && pairs.size() < count) pairs.push_back(some[round]);
      }
    }
    return pairs;
  }

  /// Appends those of `pairs` that have the grade asked for and an everyday ladder, until `kept`
  /// has `count` or more.
  void keep_fitting(std::span<const Pair> pairs, std::size_t count, std::vector<Pair>& kept) {
    if (!request_->grade && request_->ends.empty()) {
      return void(kept.insert(kept.end(), pairs.begin(), pairs.end()));
    }
    const std::size_t chunk = std::clamp<std::size_t>(count, 256, 4096);
    for (auto next = pairs.begin(); next != pairs.end() && kept.size() < count;) {
      std::vector<Pair> hopeful;
      for (; next != pairs.end() && hopeful.size() < chunk; ++next) {
        const std::size_t differing = differing_letters((*table_)[next->from], (*table_)[next->to]);
        if (might_earn_grade(*request_, differing, differing)) hopeful.push_back(*next);
      }
      const std::vector<Puzzle> puzzles = grader_->grade(hopeful, meter_->control());
      for (std::size_t at = 0; at < hopeful.size(); ++at) {
        vain_grading_ += words_;
        if (puzzles[at].everyday.empty() || misfit(puzzles[at], *request_)) continue;
        kept.push_back(hopeful[at]);
        vain_grading_ = 0;
      }
      if (vain_grading_ > most_vain_grading) fail_at_work_limit(*request_);
      meter_->reach(vain_grading_, most_vain_grading);
      meter_->reach(kept.size(), count);
    }
  }

  /// The first `count` pairs that fit the request, or all if there are fewer.
  std::vector<Pair> first_that_fit(std::size_t count) {
    std::vector<Pair> kept;
    if (!might_earn_grade(*request_, 1, most_differing(*request_))) return kept;
    std::size_t looked_at = 0;
    for (std::size_t reach = std::min(count, most_pairs);;) {
      const std::vector<Pair> pairs = first(reach);
      keep_fitting(std::span(pairs).subspan(looked_at), count, kept);
      looked_at = pairs.size();
      if (kept.size() >= count || pairs.size() < reach) break;
      if (reach == most_pairs) fail_at_work_limit(*request_);
      // Once every start has been searched from, more pairs cost little more than a few.
      const bool should_be_last =
          reach >= starts_ && std::ranges::any_of(pools_, &Pool::was_costly);
      reach = should_be_last ? most_pairs : std::min(16 * reach, most_pairs);
    }
    kept.resize(std::min(count, kept.size()));
    return kept;
  }

  const lexicon::WordTable* table_;
  const PuzzleRequest* request_;
  Grader* grader_;
  Meter* meter_;
  std::vector<Pool> pools_;
  std::size_t starts_ = 0;
  std::uint64_t words_ = 0;  ///< In the largest subgraph.
  std::uint64_t vain_grading_ = 0;
};

}  // namespace

std::vector<Pair> draw_pairs(const detail::GraphIndex& index, PuzzleRequest& request,
                             Grader& grader, const Control& control) {
  const auto subgraphs = subgraphs_of(index, request, control);
  Meter meter(control);
  const auto draw = [&] {
    Setter setter(subgraphs, request, grader, meter);
    return request.daily ? setter.dailies(day_of(*request.daily)) : setter.pack();
  };
  if (request.steps) return draw();

  const bool has_own_ends = !request.ends.empty();
  const auto pars = has_own_ends ? std::span<const ParRange>(pars_for_own_ends) : usual_pars;
  // A day's puzzle must not depend on how many days were asked for.
  const std::size_t enough = has_own_ends && !request.daily ? request.number : 1;
  std::vector<Pair> pairs;
  for (const auto& [fewest, most] : pars) {
    request.steps = fewest;
    request.most_steps = most > fewest ? std::optional(most) : std::nullopt;
    pairs = draw();
    if (pairs.size() >= enough) break;
  }
  if (pairs.empty()) request.steps = request.most_steps = std::nullopt;
  return pairs;
}

}  // namespace ladder::puzzle
