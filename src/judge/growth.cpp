#include "judge/growth.hpp"

#include <algorithm>
#include <cmath>

#include "judge/shapes.hpp"

namespace ladder::judge {
namespace {

/// Noise only ever adds time, so the least of several runs is the best estimate.
struct Timing {
  Case input;
  double least_seconds = HUGE_VAL;

  bool repeat(Subject& subject) {
    const Run run = subject.run(input, 4);
    if (run.is_right()) least_seconds = std::min(least_seconds, run.seconds);
    return run.is_right();
  }
};

}  // namespace

std::optional<Growth> measure_growth(Subject& subject, std::size_t most_words) {
  Random random(1);
  Timing fixed_cost{two_trees(2, random)};
  std::vector<Timing> sizes;
  for (int halvings = 7; halvings >= 0; --halvings) {
    const std::size_t words = subject.problem.most_words >> halvings;
    if (words > most_words) break;
    Timing next{two_trees(words, random)};
    if (!next.repeat(subject)) break;
    sizes.push_back(std::move(next));
    if (sizes.back().least_seconds > 0.4 && sizes.size() >= 3) break;
  }
  if (sizes.size() < 3) return std::nullopt;

  // A line fitted to three evenly spaced points has the slope of the outer two.
  Timing& small = sizes[sizes.size() - 3];
  Timing& large = sizes.back();
  Growth growth{large.input.words.size(), 0, {}};
  for (int round = 1;; ++round) {
    fixed_cost.repeat(subject);
    small.repeat(subject);
    const double fixed = fixed_cost.least_seconds;
    growth.seconds = large.least_seconds;
    growth.exponent.reset();
    if (small.least_seconds > 1.5 * fixed && large.least_seconds > small.least_seconds) {
      growth.exponent =
          std::log2((large.least_seconds - fixed) / (small.least_seconds - fixed)) / 2;
    }
    // Quick runs are repeated until a just-in-time compiler has settled; slow ones, while in doubt.
    const bool is_quick = round < 20 && round * large.least_seconds < 0.25;
    const bool is_in_doubt = round < 6 && growth.exponent > 1.25 && growth.exponent < 1.9;
    if (!(is_quick || is_in_doubt) || !subject.has_time()) return growth;
    large.repeat(subject);
  }
}

}  // namespace ladder::judge
