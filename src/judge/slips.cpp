#include "judge/slips.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <map>

#include "judge/shapes.hpp"

namespace ladder::judge {
namespace {

struct Sample {
  Case input;
  Reply right;
  Reply got;

  [[nodiscard]] bool is_right() const { return got == right; }
};

using Samples = std::vector<Sample>;
using Ladders = std::vector<Ladder>;

/// Every ladder that repeats no word, in order. Nothing if they are too many to try.
std::optional<Ladders> simple_ladders(const Problem& problem, const Case& input) {
  Ladders found;
  Ladder path{input.from};
  int steps_left = 3000;
  const std::function<void()> extend = [&] {
    if (path.back() == input.to) return found.push_back(path);
    for (const std::string& next : neighbors(problem, input, path.back())) {
      if (std::ranges::count(path, next) > 0) continue;
      if (--steps_left < 0 || path.size() > 12) {
        steps_left = -1;
        return;
      }
      path.push_back(next);
      extend();
      path.pop_back();
    }
  };
  extend();
  std::ranges::sort(found);
  return steps_left < 0 ? std::nullopt : std::optional(found);
}

/// Whether every reply is the right one, but for `offset` added where there is a ladder.
bool is_off_by(const Problem& problem, const Samples& samples, int offset) {
  return !problem.lists_ladders() && std::ranges::all_of(samples, [&](const Sample& sample) {
    if (says_none(problem, sample.right) || sample.input.from == sample.input.to) {
      return sample.is_right() || sample.input.from == sample.input.to;
    }
    return sample.got == Reply(std::get<std::int64_t>(sample.right) + offset);
  });
}

bool swaps_none(const Problem& problem, const Samples& samples) {
  const Reply other = problem.counts_words() ? -1 : 0;
  return !problem.lists_ladders() && std::ranges::all_of(samples, [&](const Sample& sample) {
    return sample.is_right() ? !says_none(problem, sample.right) || sample.got != other
                             : says_none(problem, sample.right) && sample.got == other;
  });
}

/// Whether it takes the end to be listed, or the lock's start to be alive.
bool skips_check(Problem problem, const Samples& samples) {
  problem.any_end = true;
  return std::ranges::all_of(samples, [&](const Sample& sample) {
    Case input = sample.input;
    if (problem.is_lock()) std::erase(input.words, input.from);
    return sample.got == right_reply(problem, input);
  });
}

/// Whether every reply is that of real ladders, and is wrong only in being too long.
bool takes_longer_ladders(const Problem& problem, const Samples& samples) {
  bool has_evidence = false;
  for (const Sample& sample : samples) {
    if (sample.is_right()) continue;
    if (says_none(problem, sample.right) || says_none(problem, sample.got)) return false;
    const std::optional<Ladders> real = simple_ladders(problem, sample.input);
    if (!real) continue;
    if (const auto* got = std::get_if<Ladders>(&sample.got)) {
      if (!std::ranges::includes(*real, *got)) return false;
      const std::size_t shortest = std::get<Ladders>(sample.right)[0].size();
      has_evidence |= std::ranges::count(*got, shortest, &Ladder::size) == 0;
    } else {
      has_evidence = std::ranges::any_of(*real, [&](const Ladder& ladder) {
        return sample.got == Reply(std::ssize(ladder) - (problem.counts_words() ? 0 : 1));
      });
      if (!has_evidence) return false;
    }
  }
  return has_evidence;
}

/// Whether it lists only shortest ladders, and no two of them that meet again after a fork.
bool keeps_one_parent(const Samples& samples) {
  return std::ranges::all_of(samples, [&](const Sample& sample) {
    const auto* right = std::get_if<Ladders>(&sample.right);
    const auto* got = std::get_if<Ladders>(&sample.got);
    if (right == nullptr || got == nullptr) return false;
    std::map<std::string, std::string> parents;
    for (const Ladder& ladder : *got) {
      for (std::size_t at = 1; at + 1 < ladder.size(); ++at) {
        if (parents.emplace(ladder[at], ladder[at - 1]).first->second != ladder[at - 1])
          return false;
      }
    }
    return got->empty() == right->empty() && std::ranges::includes(*right, *got);
  });
}

/// The letters that it cannot bring into a word, if it can bring in others.
std::string untried_letters(Subject& subject) {
  const Problem& problem = subject.problem;
  for (const char known : problem.alphabet.substr(0, 3)) {
    std::string untried;
    for (const char letter : problem.alphabet) {
      if (letter == known) continue;
      if (!subject.has_time()) return "";
      // There and half way back, so that a search from either end needs the letter.
      Case probe =
          staircase(std::string{known, letter}, std::max<std::size_t>(3, problem.least_letters));
      probe.to = known + probe.to.substr(1);
      probe.words.push_back(probe.to);
      if (!subject.run(probe, brief_seconds).is_right()) untried += letter;
    }
    if (untried.size() + 1 < problem.alphabet.size()) return untried;
  }
  return "";
}

bool errs_only_with(const Problem& problem, const Samples& samples, const std::string& letters) {
  const auto has_one = [&](const std::string& word) {
    return word.find_first_of(letters) != std::string::npos;
  };
  return std::ranges::all_of(samples, [&](const Sample& sample) {
    if (sample.is_right()) return true;
    const bool is_too_short =
        !problem.lists_ladders() && !says_none(problem, sample.got) && sample.got < sample.right;
    return !says_none(problem, sample.right) && !is_too_short &&
           (has_one(sample.input.from) || std::ranges::any_of(sample.input.words, has_one));
  });
}

/// Empty unless it gives a readable reply to them all, or to enough of them in the time that there
/// is.
Samples take_samples(Subject& subject, const std::vector<Case>& cases) {
  Samples samples;
  for (const Case& input : cases) {
    if (input.words.size() > (subject.problem.is_lock() ? 70 : 12)) continue;
    if (!subject.has_time()) return samples.size() >= 40 ? samples : Samples();
    Run run = subject.run(input, 2 * brief_seconds);
    if (!run.has_reply() || std::holds_alternative<std::string>(run.reply)) return {};
    samples.push_back({input, right_reply(subject.problem, input), std::move(run.reply)});
  }
  return samples;
}

/// Too slow, out of memory, or out of stack.
bool runs_on(const Run& run) {
  constexpr std::array overflows{"RecursionError", "StackOverflow", "stack overflow", "call stack"};
  return run.is_over_limit() || std::ranges::any_of(overflows, [&](const char* phrase) {
           return run.detail.find(phrase) != std::string::npos;
         });
}

}  // namespace

std::optional<Slip> slip_in_replies(Subject& subject, const std::vector<Case>& cases) {
  const Problem& problem = subject.problem;
  const Samples samples = take_samples(subject, cases);
  if (std::ranges::all_of(samples, &Sample::is_right)) return std::nullopt;

  if (problem.counts_words() && is_off_by(problem, samples, -1)) {
    return Slip{"counts_steps", "counts steps, not words",
                "Whenever there is a ladder, its answer is one too small. The problem counts both "
                "ends, so the first word alone has length 1."};
  }
  if (!problem.counts_words() && is_off_by(problem, samples, 1)) {
    return Slip{"counts_words", "counts words, not steps",
                "Whenever there is a way, its answer is one too large. The problem counts changes, "
                "so the start is at 0."};
  }
  if (swaps_none(problem, samples)) {
    return Slip{"wrong_none", "has the wrong value for \"no ladder\"",
                fmt::format("It is wrong only when there is no ladder, and then it answers {}. "
                            "This problem asks for {}.",
                            problem.counts_words() ? -1 : 0, problem.counts_words() ? 0 : -1)};
  }
  if (skips_check(problem, samples)) {
    if (problem.is_lock()) {
      return Slip{
          "start_not_checked", "never checks whether the start is a dead end",
          "It always answers as if 0000 were open. If 0000 is a dead end, no wheel can turn."};
    }
    return Slip{"end_not_checked", "never checks that the end is in the list",
                "It always answers as if the end were listed. The end is a step like any other, "
                "so there is no ladder to an end that the list lacks."};
  }
  if (takes_longer_ladders(problem, samples)) {
    return Slip{"first_not_shortest", "takes the first path that it finds for the shortest",
                "Its answers are always those of real ladders, but not always the shortest. Only "
                "a search that finishes each layer before the next, with a queue and not a stack, "
                "meets the end by a shortest ladder first."};
  }
  if (keeps_one_parent(samples)) {
    return Slip{"one_parent", "keeps only one way into each word",
                "Its ladders are all shortest, but of those that meet at a word it has only one. "
                "Let every word of a layer reach a new word before you mark that word as seen."};
  }
  if (problem.is_lock()) return std::nullopt;
  subject.allow(4);
  const std::string untried = untried_letters(subject);
  if (untried.empty() || !errs_only_with(problem, samples, untried)) return std::nullopt;
  return Slip{"alphabet_incomplete", "leaves letters out of its alphabet",
              fmt::format("It misses ladders that bring in {}, and is right on lists without {}. "
                          "Check the letters that you try, and both bounds of their loop.",
                          fmt::join(untried, ", "), untried.size() == 1 ? "it" : "them")};
}

std::optional<Slip> slip_in_work(Subject& subject) {
  const Problem& problem = subject.problem;
  const auto run = [&](const Case& probe) { return subject.run(probe, brief_seconds); };
  const Case one_step = sketch(problem, {"0000", "0001"}, "0001");
  const Case nowhere_to_go = sketch(problem, {"0000", "2222"}, "2222");
  if (!run(one_step).is_right() || !run(nowhere_to_go).is_right()) return std::nullopt;

  const Run on_cycles = run(
      sketch(problem, {"0000", "0001", "0011", "0010", "2222", "2223", "2233", "2232"}, "2222"));
  if (runs_on(on_cycles)) {
    return Slip{"no_visited", "has no set of visited words",
                "It stops when there is nowhere to go, but never when it can go round in a circle. "
                "Mark each word as you queue it, and queue no marked word."};
  }
  if (!on_cycles.is_right() || problem.number == 433) return std::nullopt;

  // A clique has few shortest paths and very many others. So has the lock near its start.
  Case tangle{"0000", "0011", {"8888"}};
  Case corridor = sketch(problem, {"0000", "0001", "0011", "0111", "1111", "1112"}, "1112");
  if (!problem.is_lock()) {
    tangle = {"aaa", "zzz", {"zzz", "zzy"}};
    for (const char letter : problem.alphabet.substr(1)) tangle.words.push_back({'a', 'a', letter});
    corridor = staircase(problem.alphabet, 5);
  }
  if (!run(corridor).is_right()) return std::nullopt;
  const Run on_tangle = run(tangle);
  const Case forked =
      problem.lists_ladders() ? blind_forks(problem) : forks(problem, problem.is_lock() ? 24 : 50);
  if (!on_tangle.is_over_limit() && !(on_tangle.is_right() && run(forked).is_over_limit())) {
    return std::nullopt;
  }
  if (on_tangle.is_right() && !problem.lists_ladders()) {
    return Slip{"marks_late", "marks a word when it is taken from the queue, not when it is queued",
                "It is quick on a single ladder, but its work doubles each time that two ways meet "
                "at a word. Mark the word as you queue it, so that it is queued only once."};
  }
  return Slip{
      "every_path", "follows every path, one by one",
      fmt::format(
          "It is quick on a single ladder, but not on a few words with many paths "
          "between them. Visit each word once, layer by layer{}.",
          problem.lists_ladders() ? ", noting its parents, and then walk back from the end" : "")};
}

Slip scans_list() {
  return {"scans_list", "scans a list for each word",
          "Twice the words take it about four times as long. Keep the words, and those that you "
          "have seen, in hash sets, and look up each change of one letter."};
}

Slip keeps_state() {
  return {"keeps_state", "keeps something from one call to the next",
          "It answers this case rightly alone, and not after another. Judges run many cases in one "
          "process, so reset every global, static or class variable at the start of a call."};
}

}  // namespace ladder::judge
