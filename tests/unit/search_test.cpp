// Every kind of question, on seeded random lists, against the naive reference.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <future>

#include <ladder/solver.hpp>
#include <ladder/textbook.hpp>

#include "api/access.hpp"
#include "graph/graph_index.hpp"
#include "search/bidirectional_bfs.hpp"
#include "support/drain.hpp"
#include "support/random_lists.hpp"

namespace {

using ladder::Ladder;
using ladder::Reason;
using random_lists::Sample;
using reference::Letters;
using reference::spell;
using Nodes = std::vector<ladder::Node>;
using Words = std::vector<std::string>;

/// A random question, and the reference's view of it.
struct Case {
  explicit Case(Sample& sample)
      : first(sample.any_word()),
        last(sample.one_in(15) ? first : sample.any_word()),
        from(spell(first)),
        to(spell(last)),
        constraints{.any_end = sample.one_in(3)} {
    while (sample.one_in(2)) constraints.avoid.push_back(spell(sample.any_word()));
    std::vector<Letters> words = sample.words();
    words.push_back(first);
    if (constraints.any_end) words.push_back(last);
    graph = reference::Graph(words, sample.rules).without(constraints.avoid);

    const auto avoided = [&](auto& word) {
      return std::ranges::count(constraints.avoid, word) > 0;
    };
    if (avoided(from) || avoided(to)) {
      reason = Reason::end_avoided;
    } else if (first.size() != last.size() && !sample.rules.add_drop) {
      reason = Reason::different_lengths;
    } else if (!graph.edges().contains(to)) {
      reason = Reason::end_not_in_list;
    } else {
      ladders = graph.shortest(from, to);
    }
  }

  Letters first;
  Letters last;
  std::string from;
  std::string to;
  ladder::Constraints constraints;
  reference::Graph graph{{}, {}};
  std::vector<Ladder> ladders;
  Reason reason = Reason::not_connected;
};

template <class Check>
void for_random_cases(unsigned lists, Check check) {
  std::size_t long_answers = 0;
  for (unsigned seed = 0; seed < lists; ++seed) {
    Sample sample(seed);
    ladder::Solver solver(sample.graph());
    for (int question = 0; question < 3; ++question) {
      const Case asked(sample);
      SCOPED_TRACE("seed " + std::to_string(seed) + ": " + asked.from + " to " + asked.to);
      check(sample, solver, asked);
      long_answers += !asked.ladders.empty() && asked.ladders[0].size() > 3 ? 1 : 0;
    }
  }
  EXPECT_GT(long_answers, lists / 5) << "the random lists have become too easy";
}

Ladder most_familiar(const Sample& sample, const std::vector<Ladder>& ladders) {
  const auto rarest = [&](const Ladder& ladder) {
    double lowest = 1e9;
    for (std::size_t at = 1; at + 1 < ladder.size(); ++at) {
      lowest = std::min(lowest, sample.count(ladder[at]));
    }
    return lowest;
  };
  return ladders.empty() ? Ladder() : *std::ranges::max_element(ladders, {}, rarest);
}

void expect_some_shortest(const Ladder& found, const Case& asked) {
  EXPECT_EQ(found.empty(), asked.ladders.empty());
  EXPECT_TRUE(found.empty() || std::ranges::count(asked.ladders, found) == 1);
}

TEST(Solver, AgreesWithTheReferenceOnShortestLadders) {
  for_random_cases(250, [](Sample& sample, ladder::Solver& solver, const Case& asked) {
    const auto& [first, last, from, to, constraints, graph, ladders, reason] = asked;
    const ladder::Answer answer = solver.solve(from, to, constraints);
    EXPECT_EQ(answer.ladder, most_familiar(sample, ladders));
    EXPECT_EQ(solver.distance(from, to, constraints), answer.steps());
    expect_some_shortest(solver.any_ladder(from, to, constraints), asked);
    EXPECT_EQ(solver.count(from, to, constraints), std::to_string(ladders.size()));
    EXPECT_EQ(drain(solver.ladders(from, to, constraints)), ladders);

    std::vector<Words> layers(answer.ladder.size());
    for (std::size_t place = 0; place < layers.size(); ++place) {
      std::set<std::string> words;
      for (const Ladder& ladder : ladders) words.insert(ladder[place]);
      layers[place].assign(words.begin(), words.end());
    }
    EXPECT_EQ(solver.layers(from, to, constraints), layers);

    ASSERT_EQ(answer.gap.has_value(), ladders.empty());
    const ladder::Gap gap = answer.gap.value_or(ladder::Gap{reason});
    EXPECT_EQ(gap.reason, reason);
    if (answer.gap && reason == Reason::not_connected) {
      EXPECT_EQ(gap.from_island, graph.distances(from).size());
      EXPECT_EQ(gap.to_island, graph.distances(to).size());
    }
  });
}

void expect_cheapest(
    ladder::Solver& solver, const Case& asked, ladder::Cost cost,
    const std::function<std::uint64_t(const std::string&, const std::string&)>& step) {
  const auto answer = solver.solve(asked.from, asked.to, asked.constraints, {.cost = cost});
  const auto [total, ladder] = asked.graph.cheapest(asked.from, asked.to, step)
                                   .value_or(std::pair(std::uint64_t{0}, Ladder()));
  EXPECT_EQ(answer.ladder, ladder);
  EXPECT_EQ(answer.cost, total);
}

/// Plain breadth-first search on the graph's own lists: the steps to each node, or -1.
std::vector<int> steps_from(const ladder::graph::Adjacency& space, const Nodes& seeds,
                            const Nodes& avoided) {
  std::vector<int> steps(space.size(), -1);
  Nodes queue;
  const auto reach = [&](const Nodes& nodes, int count) {
    for (const ladder::Node node : nodes) {
      if (steps[node] >= 0 || std::ranges::count(avoided, node) > 0) continue;
      steps[node] = count;
      queue.push_back(node);
    }
  };
  reach(seeds, 0);
  // NOLINTNEXTLINE(modernize-loop-convert): the queue grows as it is walked.
  for (std::size_t at = 0; at < queue.size(); ++at) {
    reach(space.all_neighbors(queue[at]), steps[queue[at]] + 1);
  }
  return steps;
}

TEST(BidirectionalBfs, GivesTheSameLaddersWithEveryKernelAndWidthOfNode) {
  std::mt19937 random(1879);
  Words words(1'500, "......");
  for (std::string& word : words) {
    for (char& letter : word) letter = static_cast<char>('a' + random() % 5);
  }
  for (char letter = '0'; letter <= 'z'; ++letter) words.push_back(letter + std::string("aaaaa"));
  for (const bool is_wide : {false, true}) {
    // Numbers come first in order, so the nodes of the words above no longer fit 16 bits.
    for (int number = 0; is_wide && number < 1 << 16; ++number) {
      words.push_back('#' + std::to_string(100'000 + number).substr(1));
    }
    const ladder::Graph graph{ladder::Lexicon(words)};
    const auto& subgraph = ladder::detail::Access::index(graph).subgraph(6, {});
    const auto& space = subgraph.adjacency();
    ASSERT_GT(space.hub_count(), 0U);
    std::vector<ladder::search::BidirectionalBfs<ladder::graph::Adjacency>> searches;
    for (const auto& kernels : ladder::simd::usable_kernels())
      searches.emplace_back(space, kernels);

    const auto some_nodes = [&](std::size_t count) {
      std::set<ladder::Node> nodes;
      while (nodes.size() < count) {
        nodes.insert(subgraph.find(words[random() % 1'500]).value_or(ladder::Node{}));
      }
      return Nodes(nodes.begin(), nodes.end());
    };
    for (std::size_t question = 0; question < 60; ++question) {
      const Nodes sources = some_nodes(question % 4 == 0 ? 20 : 1);
      const Nodes targets = some_nodes(question % 8 == 0 ? 20 : 1);
      const Nodes avoided = some_nodes(question % 3 == 0 ? 40 : 0);
      const std::vector<int> before = steps_from(space, sources, avoided);
      const std::vector<int> after = steps_from(space, targets, avoided);
      std::map<int, ladder::search::Layers> by_steps;
      for (std::uint32_t node = 0; node < space.size(); ++node) {
        if (before[node] < 0 || after[node] < 0) continue;
        ladder::search::Layers& layers = by_steps[before[node] + after[node]];
        layers.resize(before[node] + after[node] + 1);
        layers[before[node]].push_back(ladder::Node{node});
      }
      const auto expected = by_steps.empty() ? ladder::search::Layers() : by_steps.begin()->second;

      std::set<Nodes> any_ladders;
      for (auto& search : searches) {
        const ladder::search::Ends ends{sources, targets, avoided};
        ASSERT_EQ(ladder::search::sorted(search.all_ladders(ends, {})), expected) << question;
        const auto any = search.any_ladder(ends, {});
        ASSERT_EQ(any.size(), expected.size());
        any_ladders.emplace(any.begin(), any.end());
      }
      EXPECT_EQ(any_ladders.size(), 1U) << question;
    }
  }
}

TEST(Solver, FindsTheFriendliestLadder) {
  for_random_cases(200, [](Sample& sample, ladder::Solver& solver, const Case& asked) {
    if (!sample.has_counts()) {
      EXPECT_THROW(solver.solve(asked.from, asked.to, {}, {.cost = ladder::Cost::rarity}),
                   ladder::Error);
      return;
    }
    std::map<std::string, double> counts;
    for (const std::string& word : sample.spelled()) counts[word] = sample.count(word);
    std::map<std::string, double> ranks;
    double last_rank = 1e-9;
    for (const auto& [word, count] : counts) {
      for (const auto& other : counts) ranks[word] += other.second > count ? 1 : 0;
      last_rank = std::max(last_rank, ranks[word]);
    }
    expect_cheapest(solver, asked, ladder::Cost::rarity, [&](auto&, const std::string& word) {
      const double share = ranks[word] / last_rank;
      return 1 + (word == asked.to ? 0 : std::lround(9 * share * share));
    });
  });
}

TEST(Solver, FindsTheLadderOfLeastAlphabeticDistance) {
  for_random_cases(250, [](Sample& sample, ladder::Solver& solver, const Case& asked) {
    if (sample.rules.add_drop || sample.rules.anagram) {
      EXPECT_THROW(solver.solve(asked.from, asked.to, {}, {.cost = ladder::Cost::alphabet}),
                   ladder::Error);
    } else if (std::ranges::all_of(asked.graph.edges(), [](auto& entry) {
                 return std::ranges::all_of(entry.first,
                                            [](char byte) { return (byte & 0x80) == 0; });
               })) {
      expect_cheapest(solver, asked, ladder::Cost::alphabet, [](auto& a, auto& b) {
        int distance = 0;
        for (std::size_t at = 0; at < a.size(); ++at) distance += std::abs(a[at] - b[at]);
        return distance;
      });
    }
  });
}

TEST(Solver, MeasuresLettersOfAnyScriptByCodePoint) {
  ladder::Solver solver(ladder::Graph({"кот", "кит", "q\u0301т"}));
  EXPECT_EQ(solver.solve("кот", "кит", {}, {.cost = ladder::Cost::alphabet}).cost, 6U);
  EXPECT_EQ(solver.solve("qт", "q\u0301т", {}, {.cost = ladder::Cost::alphabet}).cost, 1U);
}

TEST(Solver, JoinsTheBestLegsOfARoute) {
  for_random_cases(150, [](Sample& sample, ladder::Solver& solver, const Case& asked) {
    const Letters stop = sample.any_word();
    const std::string via = spell(stop);
    if (via == asked.from || via == asked.to || !sample.lists(asked.first) ||
        !sample.lists(asked.last))
      return;
    Ladder expected = most_familiar(sample, asked.graph.shortest(asked.from, via));
    const Ladder rest = most_familiar(sample, asked.graph.shortest(via, asked.to));
    if (rest.empty()) expected.clear();
    if (!expected.empty()) expected.insert(expected.end(), rest.begin() + 1, rest.end());
    EXPECT_EQ(solver.solve(asked.from, asked.to, asked.constraints, {.via = {via}}).ladder,
              expected);
  });
}

TEST(Graph, KnowsEveryWordsNeighbours) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    Sample sample(seed);
    const ladder::Graph graph = sample.graph();
    for (int question = 0; question < 5; ++question) {
      const Letters word = sample.any_word();
      std::set<std::string> expected;
      for (const Letters& other : sample.words()) {
        const bool adjacent = reference::adjacent(word, other, sample.rules);
        ASSERT_EQ(graph.adjacent(spell(word), spell(other)), adjacent) << seed;
        if (adjacent) expected.insert(spell(other));
      }
      EXPECT_EQ(graph.neighbors(spell(word)), Words(expected.begin(), expected.end())) << seed;
    }
  }
}

TEST(Textbook, EveryMethodFindsAShortestLadder) {
  using enum ladder::Method;
  for_random_cases(200, [](Sample& sample, ladder::Solver&, const Case& asked) {
    if (sample.rules.add_drop || sample.rules.anagram || asked.constraints.any_end) return;
    if (asked.reason == Reason::end_avoided) return;
    const ladder::Lexicon lexicon = sample.graph().lexicon().without(asked.constraints.avoid);
    for (const auto method : {exhaustive, scan, alphabet, wildcard, bidirectional}) {
      if (method == exhaustive && lexicon.size() > 14) continue;
      SCOPED_TRACE(to_string(method));
      expect_some_shortest(textbook_ladder(method, lexicon, asked.from, asked.to), asked);
    }
  });
}

/// `links` diamonds in a row, each of which doubles the number of ladders.
Words diamonds(std::size_t links) {
  std::string word(2 * links, 'a');
  Words words{word};
  for (std::size_t at = 0; at < word.size(); at += 2) {
    for (const char* pair : {"ab", "ba", "bb"}) words.push_back(word.replace(at, 2, pair));
  }
  return words;
}

TEST(Solver, CountsAndListsPastSixtyFourBits) {
  const Words words = diamonds(65);
  ladder::Solver solver{ladder::Graph(ladder::Lexicon(words))};
  EXPECT_EQ(solver.count(words.front(), words.back()), "36893488147419103232");
  ladder::Ladders ladders = solver.ladders(words.front(), words.back());
  Ladder previous;
  for (int given = 0; given < 10; ++given) {
    const Ladder ladder = ladders.next().value_or(Ladder());
    EXPECT_EQ(ladder.size(), 131U);
    EXPECT_LT(std::exchange(previous, ladder), ladder);
  }
}

TEST(Solver, LaddersOutliveTheirSolverAndGraph) {
  ladder::Ladders ladders = ladder::Solver(ladder::Graph({"ab", "ba", "bb"})).ladders("aa", "bb");
  EXPECT_EQ(drain(ladders), (std::vector<Ladder>{{"aa", "ab", "bb"}, {"aa", "ba", "bb"}}));
}

TEST(Solver, IsStillRightAfterItsMarksWrapAround) {
  ladder::Solver solver(ladder::Graph({"hot", "dot", "dog", "lot", "log", "cog"}));
  for (int round = 0; round < 300; ++round) {
    ASSERT_EQ(solver.distance("hit", "cog", {.avoid = {"dot", "log"}}), std::nullopt);
    ASSERT_EQ(solver.distance("hit", "cog"), 4U);
  }
}

TEST(Graph, IsSharedBetweenThreadsFromItsFirstQuestion) {
  const ladder::Graph graph(ladder::Lexicon::english());
  std::vector<std::string> counts(4);
  {
    std::vector<std::future<void>> threads;
    threads.reserve(counts.size());
    for (std::string& count : counts) {
      threads.push_back(std::async(
          std::launch::async, [&] { count = ladder::Solver(graph).count("winter", "summer"); }));
    }
  }
  const std::size_t listed = drain(ladder::Solver(graph).ladders("winter", "summer")).size();
  EXPECT_EQ(counts, Words(4, std::to_string(listed)));
}

TEST(Solver, CanBeStoppedAndThenUsedAgain) {
  bool stop = true;
  ladder::Solver solver(ladder::Graph(ladder::Lexicon::english()), {.on_progress = [&](auto&) {
                          if (stop) throw std::logic_error("stop");
                        }});
  EXPECT_THROW(solver.distance("better", "latter"), std::logic_error);
  stop = false;
  EXPECT_EQ(solver.distance("better", "latter"), 2U);
}

}  // namespace
