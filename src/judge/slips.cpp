#include "judge/slips.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <utility>

#include "judge/cases.hpp"
#include "judge/models.hpp"
#include "judge/shapes.hpp"

namespace ladder::judge {
namespace {

/// A solution's reply to one case.
struct Observation {
  TestCase input;
  Reply right;
  Reply got;
  std::string printed;

  [[nodiscard]] bool is_right() const { return got == right; }
  [[nodiscard]] bool is_readable() const { return !std::holds_alternative<std::string>(got); }
};

using Observations = std::vector<Observation>;
using Ladders = std::vector<Ladder>;

/// Runs `failing`, the smallest of `cases`, and then random cases until many replies are wrong.
/// Empty if it fails to reply to one, or if the whole judging has time for too few.
Observations observe(Subject& subject, const TestCase& failing, const std::vector<TestCase>& cases,
                     std::uint64_t seed) {
  const Problem& problem = subject.problem;
  std::vector<TestCase> chosen{failing};
  std::ranges::copy_if(cases, std::back_inserter(chosen), [&](const TestCase& input) {
    return input.words.size() <= (problem.is_lock() ? 70U : 12U);
  });
  Observations seen;
  std::size_t wrong = 0;
  for (std::size_t at = 0; at < chosen.size() + (wrong < 25 ? random_cases : 100); ++at) {
    const bool has_enough = seen.size() >= 40;
    // On a slow machine the stage runs over, so that the same slip is named there.
    if (!subject.has_time() && !has_enough) subject.allow(1);
    if (!subject.has_time()) return has_enough ? seen : Observations();
    TestCase input =
        at < chosen.size() ? chosen[at] : random_case(problem, seed, at - chosen.size());
    Outcome outcome = subject.run(input, at < chosen.size() ? 2 : 1);
    // A slow search may pass the limit on a random case, which is larger than the chosen ones.
    if (!outcome.has_reply()) return at < chosen.size() ? Observations() : seen;
    if (!outcome.is_right()) ++wrong;
    Reply right = outcome.is_right() ? outcome.reply : right_reply(problem, input);
    seen.push_back(
        {std::move(input), std::move(right), std::move(outcome.reply), std::move(outcome.printed)});
  }
  return seen;
}

/// The words and whole numbers in `text`, whatever stands between them.
Words items_in(const std::string& text) {
  Words items{""};
  for (const char byte : text) {
    if (std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '-') {
      items.back() += byte;
    } else {
      items.emplace_back();
    }
  }
  std::erase(items, "");
  return items;
}

/// Whether it returns one value whatever the case, and prints the answer if there is a ladder.
bool prints_answer(const Problem& problem, const Observations& seen) {
  std::optional<Reply> returned;
  return std::ranges::all_of(seen, [&](const Observation& one) {
    if (says_none(problem, one.right) || one.input.from == one.input.to) return true;
    if (std::exchange(returned, one.got).value_or(one.got) != one.got) return false;
    const Words printed = items_in(one.printed);
    if (const auto* ladders = std::get_if<Ladders>(&one.right)) {
      return std::ranges::count(printed, ladders->front().back()) > 0;
    }
    return std::ranges::count(printed, std::to_string(std::get<std::int64_t>(one.right))) > 0;
  });
}

bool returns_nothing(const Observations& seen) {
  return std::ranges::all_of(
      seen, [](const Observation& one) { return one.is_right() || is_nothing(one.got); });
}

/// Whether, in place of a list of ladders, it returns the words of one of them.
bool returns_one_ladder(const Problem& problem, const Observations& seen) {
  return problem.lists_ladders() && std::ranges::all_of(seen, [&](const Observation& one) {
           if (says_none(problem, one.right)) return one.is_right() || is_nothing(one.got);
           const auto* text = std::get_if<std::string>(&one.got);
           return text != nullptr &&
                  std::ranges::count(std::get<Ladders>(one.right), items_in(*text)) > 0;
         });
}

/// The slip whose model can give every reply, of which several are wrong.
std::optional<std::string_view> modelled_slip(const Problem& problem, Observations seen) {
  if (problem.lists_ladders()) return std::nullopt;
  // Solutions differ in what they do with a listed start, and the models leave that out.
  std::erase_if(seen, [](const Observation& one) { return is_listed(one.input, one.input.from); });
  // The wrong replies come first, since they rule out a model soonest.
  const auto right = std::ranges::stable_partition(seen, std::not_fn(&Observation::is_right));
  if (seen.size() - right.size() < 5) return std::nullopt;
  for (const SlipModel& model : slip_models()) {
    const auto is_predicted = [&](const Observation& one) {
      const std::optional<SmallGraph> graph = small_graph(problem, one.input);
      if (!graph || graph->end == 0) return one.is_right();
      const std::int64_t steps = std::get<std::int64_t>(one.got) - (problem.counts_words() ? 1 : 0);
      return model.can_give(*graph, steps == -1 ? StepCount() : static_cast<std::size_t>(steps));
    };
    if (std::ranges::all_of(seen, is_predicted)) return model.slip;
  }
  return std::nullopt;
}

/// Whether every reply is the right one, but for `offset` added where there is a ladder.
bool is_off_by(const Problem& problem, const Observations& seen, int offset) {
  return !problem.lists_ladders() && std::ranges::all_of(seen, [&](const Observation& one) {
    if (says_none(problem, one.right) || one.input.from == one.input.to) {
      return one.is_right() || one.input.from == one.input.to;
    }
    return one.got == Reply(std::get<std::int64_t>(one.right) + offset);
  });
}

bool swaps_none(const Problem& problem, const Observations& seen) {
  const Reply other = problem.counts_words() ? -1 : 0;
  return !problem.lists_ladders() && std::ranges::all_of(seen, [&](const Observation& one) {
    return one.is_right() ? !says_none(problem, one.right) || one.got != other
                          : says_none(problem, one.right) && one.got == other;
  });
}

/// Whether it takes the end to be listed, or the lock's start to be alive.
bool skips_check(Problem problem, const Observations& seen) {
  problem.any_end = true;
  return std::ranges::all_of(seen, [&](const Observation& one) {
    TestCase input = one.input;
    if (problem.is_lock()) std::erase(input.words, input.from);
    return one.got == right_reply(problem, input);
  });
}

/// Whether every reply is that of real ladders, and is wrong only in being too long.
bool takes_longer_ladders(const Problem& problem, const Observations& seen) {
  bool has_evidence = false;
  for (const Observation& one : seen) {
    if (one.is_right()) continue;
    if (says_none(problem, one.right) || says_none(problem, one.got)) return false;
    const std::optional<SmallGraph> graph = small_graph(problem, one.input);
    const std::optional<Ladders> real = graph ? simple_ladders(*graph) : std::nullopt;
    if (!real) continue;
    if (const auto* got = std::get_if<Ladders>(&one.got)) {
      if (!std::ranges::includes(*real, *got)) return false;
      const std::size_t shortest = std::get<Ladders>(one.right)[0].size();
      has_evidence |= std::ranges::count(*got, shortest, &Ladder::size) == 0;
    } else {
      has_evidence = std::ranges::any_of(*real, [&](const Ladder& ladder) {
        return one.got == Reply(std::ssize(ladder) - (problem.counts_words() ? 0 : 1));
      });
      if (!has_evidence) return false;
    }
  }
  return has_evidence;
}

/// Whether it lists only shortest ladders, and no two of them that meet again after a fork.
bool keeps_one_parent(const Observations& seen) {
  return std::ranges::all_of(seen, [&](const Observation& one) {
    const auto* right = std::get_if<Ladders>(&one.right);
    const auto* got = std::get_if<Ladders>(&one.got);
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
      TestCase probe =
          staircase(std::string{known, letter}, std::max<std::size_t>(3, problem.least_letters));
      probe.to = known + probe.to.substr(1);
      probe.words.push_back(probe.to);
      if (!subject.run(probe, brief_seconds).is_right()) untried += letter;
    }
    if (untried.size() + 1 < problem.alphabet.size()) return untried;
  }
  return "";
}

bool errs_only_with(const Problem& problem, const Observations& seen, const std::string& letters) {
  const auto has_one = [&](const std::string& word) {
    return word.find_first_of(letters) != std::string::npos;
  };
  return std::ranges::all_of(seen, [&](const Observation& one) {
    if (one.is_right()) return true;
    const bool is_too_short =
        !problem.lists_ladders() && !says_none(problem, one.got) && one.got < one.right;
    return !says_none(problem, one.right) && !is_too_short &&
           (has_one(one.input.from) || std::ranges::any_of(one.input.words, has_one));
  });
}

bool mentions(std::string_view detail, std::initializer_list<std::string_view> phrases) {
  return std::ranges::any_of(phrases, [&](std::string_view phrase) {
    return detail.find(phrase) != std::string_view::npos;
  });
}

}  // namespace

Message Diagnosis::likeness() const { return {"judge.slip." + std::string(name)}; }

Message Diagnosis::advice() const {
  Message message("judge.slip." + std::string(name) + ".advice");
  message.arguments = facts;
  return message;
}

std::optional<Diagnosis> slip_in_replies(Subject& subject, const TestCase& failing,
                                         const std::vector<TestCase>& cases, std::uint64_t seed) {
  const Problem& problem = subject.problem;
  const Observations seen = observe(subject, failing, cases, seed);
  if (seen.empty() || seen[0].is_right()) return std::nullopt;

  if (prints_answer(problem, seen)) return Diagnosis{"prints_answer"};
  if (returns_nothing(seen)) return Diagnosis{"returns_nothing"};
  if (returns_one_ladder(problem, seen)) return Diagnosis{"one_ladder"};
  if (!std::ranges::all_of(seen, &Observation::is_readable)) return std::nullopt;

  if (problem.counts_words() && is_off_by(problem, seen, -1)) return Diagnosis{"counts_steps"};
  if (!problem.counts_words() && is_off_by(problem, seen, 1)) return Diagnosis{"counts_words"};
  if (swaps_none(problem, seen)) {
    const int none = problem.counts_words() ? 0 : -1;
    return Diagnosis{"wrong_none", {{"got", -1 - none}, {"expected", none}}};
  }
  if (skips_check(problem, seen)) {
    return Diagnosis{problem.is_lock() ? "start_not_checked" : "end_not_checked"};
  }
  if (const auto slip = modelled_slip(problem, seen)) return Diagnosis{*slip};
  if (takes_longer_ladders(problem, seen)) return Diagnosis{"first_not_shortest"};
  if (keeps_one_parent(seen)) return Diagnosis{"one_parent"};
  if (problem.is_lock()) return std::nullopt;
  subject.allow(4);
  const std::string untried = untried_letters(subject);
  if (untried.empty() || !errs_only_with(problem, seen, untried)) return std::nullopt;
  return Diagnosis{"alphabet_incomplete",
                   {{"letters", fmt::to_string(fmt::join(untried, ", "))}, {"n", untried.size()}}};
}

std::optional<Diagnosis> slip_in_error(std::string_view detail) {
  if (!mentions(detail, {"ConcurrentModificationException", "changed size during iteration",
                         "mutated during iteration"})) {
    return std::nullopt;
  }
  return Diagnosis{"edits_while_walking"};
}

bool runs_on(const Outcome& outcome) {
  return outcome.is_over_limit() ||
         mentions(outcome.detail, {"RecursionError", "StackOverflow", "stack overflow",
                                   "call stack", "too much recursion"});
}

std::optional<Diagnosis> slip_in_work(Subject& subject) {
  const Problem& problem = subject.problem;
  const auto run = [&](const TestCase& probe) { return subject.run(probe, brief_seconds); };
  const TestCase one_step = sketch(problem, {"0000", "0001"}, "0001");
  const TestCase nowhere_to_go = sketch(problem, {"0000", "2222"}, "2222");
  if (!run(one_step).is_right() || !run(nowhere_to_go).is_right()) return std::nullopt;

  // Each shape stands at both ends, with no ladder between, so that a search from either meets it.
  const Outcome on_chains = run(
      sketch(problem, {"0000", "0001", "0011", "0111", "2222", "2223", "2233", "2333"}, "2222"));
  if (runs_on(on_chains)) return Diagnosis{"no_visited"};
  const Outcome on_cycles = run(sketch(
      problem, {"0000", "0001", "0011", "0111", "0101", "2222", "2223", "2233", "2333", "2323"},
      "2222"));
  if (on_chains.is_right() && runs_on(on_cycles)) return Diagnosis{"avoids_only_previous"};
  if (!on_chains.is_right() || !on_cycles.is_right() || problem.number == 433) return std::nullopt;

  // A clique has few shortest paths and very many others. So has the lock near its start.
  TestCase tangle{"0000", "0011", {"8888"}};
  TestCase corridor = sketch(problem, {"0000", "0001", "0011", "0111", "1111", "1112"}, "1112");
  if (!problem.is_lock()) {
    tangle = {"aaa", "zzz", {"zzz", "zzy"}};
    for (const char letter : problem.alphabet.substr(1)) tangle.words.push_back({'a', 'a', letter});
    corridor = staircase(problem.alphabet, 5);
  }
  if (!run(corridor).is_right()) return std::nullopt;
  const Outcome on_tangle = run(tangle);
  const TestCase forked =
      problem.lists_ladders() ? blind_forks(problem) : forks(problem, problem.is_lock() ? 24 : 50);
  if (!on_tangle.is_over_limit() && !(on_tangle.is_right() && run(forked).is_over_limit())) {
    return std::nullopt;
  }
  return Diagnosis{on_tangle.is_right() && !problem.lists_ladders() ? "marks_late" : "every_path"};
}

}  // namespace ladder::judge
