#include "puzzle/setter.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "base/parallel.hpp"
#include "puzzle/calendar.hpp"
#include "puzzle/grader.hpp"
#include "puzzle/pool.hpp"

namespace ladder::puzzle {
namespace {

/// The most pairs held at once: enough for the largest pack on the last day of the year 9999.
constexpr std::size_t most_pairs = std::size_t{1} << 22;
/// A day before the first needs the whole pool, which is found only up to this many start words.
constexpr std::size_t most_starts_to_count = 20'000;

class Setter {
 public:
  Setter(const detail::GraphIndex& index, const PuzzleRequest& request, const Control& control)
      : index_(&index), request_(&request), control_(&control), pool_(index, request, control) {}

  std::vector<Puzzle> pack() {
    // Four candidates for each puzzle leave room to pass over ends that are already used.
    return describe_all(with_varied_ends(first_of_grade(4 * request_->number + 60)));
  }

  std::vector<Puzzle> dailies(std::int64_t first_day) {
    if (first_day + static_cast<std::int64_t>(request_->number) - 1 > day_of("9999-12-31")) {
      fail(Error::Kind::usage,
           Message("days_past_calendar",
                   "these days run past 9999-12-31; ask for fewer or earlier ones")
               .about("daily"));
    }
    if (first_day < 0 && pool_.starts() > most_starts_to_count) {
      fail(Error::Kind::limit, Message("day_too_early",
                                       "days before {first} count back from the last puzzle, and "
                                       "this list has too many to find "
                                       "it; give a later day",
                                       date_of(0))
                                   .about("daily"));
    }
    // Fewer pairs than asked for are the whole pool, and the days go round it.
    const std::vector<Pair> order = first_of_grade(
        first_day < 0 ? SIZE_MAX : static_cast<std::size_t>(first_day) + request_->number);
    const auto size = static_cast<std::int64_t>(order.size());
    std::vector<Pair> chosen;
    for (std::int64_t day = first_day; chosen.size() < std::min(order.size(), request_->number);
         ++day) {
      chosen.push_back(order[static_cast<std::size_t>((day % size + size) % size)]);
    }
    std::vector<Puzzle> puzzles = describe_all(chosen);
    for (Puzzle& puzzle : puzzles) puzzle.date = date_of(first_day++);
    return puzzles;
  }

 private:
  /// Calls `use(at, searcher)` for each number below `count`, in parallel.
  template <class Use>
  void for_each(std::size_t count, Use use) const {
    const Slices slices(count, 128);
    std::vector<std::optional<search::Searcher>> searchers(worker_count(*control_, slices.count()));
    parallel_for(*control_, "grading", slices.count(), [&](std::size_t slice, unsigned worker) {
      std::optional<search::Searcher>& kept = searchers[worker];
      search::Searcher& searcher =
          kept ? *kept : kept.emplace(*index_, worker == 0 ? *control_ : Control{});
      for (std::size_t at = slices.begin(slice); at < slices.end(slice); ++at) use(at, searcher);
    });
  }

  [[nodiscard]] std::string_view word(Node node) const { return pool_.subgraph().word(node); }

  [[nodiscard]] std::vector<Puzzle> describe_all(std::span<const Pair> pairs) const {
    std::vector<Puzzle> puzzles(pairs.size());
    for_each(pairs.size(), [&](std::size_t at, search::Searcher& searcher) {
      puzzles[at] = describe(searcher, word(pairs[at].from), word(pairs[at].to));
    });
    return puzzles;
  }

  /// Appends those of `pairs` that have the grade asked for, until `kept` has `count` or more.
  void keep_of_grade(std::span<const Pair> pairs, std::size_t count,
                     std::vector<Pair>& kept) const {
    if (!request_->grade) return void(kept.insert(kept.end(), pairs.begin(), pairs.end()));
    const Grade grade = *request_->grade;
    const Slices chunks(pairs.size(), std::min(count, most_pairs) * 2);
    for (std::size_t chunk = 0; chunk < chunks.count() && kept.size() < count; ++chunk) {
      const std::span some(pairs.data() + chunks.begin(chunk), pairs.data() + chunks.end(chunk));
      std::vector<std::uint8_t> fits(some.size());
      for_each(some.size(), [&](std::size_t at, search::Searcher& searcher) {
        const std::string_view from = word(some[at].from);
        const std::string_view to = word(some[at].to);
        fits[at] = might_earn(grade, from, to, request_->steps.value_or(0)) &&
                   describe(searcher, from, to).grade == grade;
      });
      for (std::size_t at = 0; at < some.size(); ++at) {
        if (fits[at] != 0) kept.push_back(some[at]);
      }
    }
  }

  /// The pool's first `count` pairs of the grade asked for, or all if there are fewer.
  [[nodiscard]] std::vector<Pair> first_of_grade(std::size_t count) const {
    std::vector<Pair> kept;
    std::size_t graded = 0;
    for (std::size_t reach = std::min(count, most_pairs);;
         reach = std::min(16 * reach, most_pairs)) {
      const std::vector<Pair> pairs = pool_.first(reach, *control_);
      keep_of_grade(std::span(pairs).subspan(graded), count, kept);
      graded = pairs.size();
      if (kept.size() >= count || pairs.size() < reach) break;
      if (reach == most_pairs) fail_at_work_limit();
    }
    kept.resize(std::min(count, kept.size()));
    return kept;
  }

  /// Takes pairs whose words are new to the pack; then, if need be, used once; and so on.
  [[nodiscard]] std::vector<Pair> with_varied_ends(std::vector<Pair> left) const {
    std::vector<Pair> chosen;
    std::vector<std::size_t> uses(pool_.subgraph().size());
    for (std::size_t allowed = 1; !left.empty(); allowed += 1 + allowed / 4) {
      std::vector<Pair> passed_over;
      for (const Pair& pair : left) {
        if (uses[pair.from] >= allowed || uses[pair.to] >= allowed) {
          passed_over.push_back(pair);
          continue;
        }
        chosen.push_back(pair);
        if (chosen.size() == request_->number) return chosen;
        ++uses[pair.from];
        ++uses[pair.to];
      }
      left = std::move(passed_over);
    }
    return chosen;
  }

  const detail::GraphIndex* index_;
  const PuzzleRequest* request_;
  const Control* control_;
  Pool pool_;
};

}  // namespace

std::vector<Puzzle> set_puzzles(const detail::GraphIndex& index, const PuzzleRequest& request,
                                const Control& control) {
  Setter setter(index, request, control);
  return request.daily ? setter.dailies(day_of(*request.daily)) : setter.pack();
}

}  // namespace ladder::puzzle
