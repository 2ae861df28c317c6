#include <algorithm>
#include <iterator>
#include <map>

#include <ladder/batch.hpp>

#include "analysis/pair_distances.hpp"
#include "api/access.hpp"
#include "base/parallel.hpp"
#include "base/progress_ticker.hpp"
#include "search/searcher.hpp"
#include "text/unicode.hpp"

namespace ladder {
namespace {

using analysis::NodePair;
constexpr std::string_view task = "solving pairs";

}  // namespace

class Batch::State {
 public:
  /// Avoided words are removed from the graph, which is cheaper than avoiding them for each pair.
  State(const Graph& graph, const Constraints& constraints, Control control)
      : graph_(constraints.avoid.empty()
                   ? graph
                   : Graph(graph.lexicon().without(constraints.avoid), graph.moves())),
        avoided_(constraints.avoid, {}, graph.lexicon().spelling()),
        any_end_(constraints.any_end),
        control_(std::move(control)) {}

  std::vector<std::int32_t> distances(std::span<const WordPair> pairs) {
    const std::vector<const graph::Subgraph*> subgraphs = index_for(pairs);
    // Pairs of two listed words, spelled as listed, are the bulk. The rest are asked one by one.
    std::vector<NodePair> located(pairs.size());
    Slices(pairs.size(), 1 << 14).for_each(control_, task, [&](auto, auto begin, auto end) {
      for (std::size_t at = begin; at < end; ++at)
        located[at] = locate(pairs[at], *subgraphs[at], at);
    });
    std::map<const graph::Subgraph*, std::vector<NodePair>> by_subgraph;
    std::vector<std::size_t> others;
    for (const NodePair& pair : located) {
      if (pair.from == pair.to) {
        others.push_back(pair.answer);
      } else {
        by_subgraph[subgraphs[pair.answer]].push_back(pair);
      }
    }

    std::vector<std::int32_t> results(pairs.size(), -1);
    for (const auto& [subgraph, within] : by_subgraph) {
      solver_for(*subgraph).solve(within, results, control_);
    }
    others = solve_from_neighbors(pairs, subgraphs, others, results);
    ask_each(
        others.size(), [&](std::size_t at) { return pairs[others[at]]; },
        [&](std::size_t at, search::Searcher& searcher) {
          if (const auto steps = searcher.steps()) results[others[at]] = static_cast<int>(*steps);
        });
    return results;
  }

  std::vector<Ladder> ladders(std::span<const WordPair> pairs) {
    index_for(pairs);
    std::vector<Ladder> results(pairs.size());
    ask_each(
        pairs.size(), [&](std::size_t at) { return pairs[at]; },
        [&](std::size_t at, search::Searcher& searcher) { results[at] = searcher.any_ladder(); });
    return results;
  }

 private:
  [[nodiscard]] const detail::GraphIndex& index() const { return detail::Access::index(graph_); }

  analysis::PairDistances& solver_for(const graph::Subgraph& subgraph) {
    return solvers_.try_emplace(&subgraph, subgraph).first->second;
  }

  /// An unlisted first word is one step farther than its nearest neighbour. Where pairs share their
  /// work, asking for every neighbour beats a search. Returns those of `others` that it left.
  std::vector<std::size_t> solve_from_neighbors(std::span<const WordPair> pairs,
                                                std::span<const graph::Subgraph* const> subgraphs,
                                                std::span<const std::size_t> others,
                                                std::span<std::int32_t> results) {
    // Fewer than this share too little, and the cap bounds the memory where words have thousands.
    constexpr std::size_t fewest_pairs = 1 << 14;
    constexpr std::size_t most_neighbors = 64;
    if (others.size() < fewest_pairs) return {others.begin(), others.end()};
    struct Group {
      std::vector<NodePair> legs;
      std::vector<std::size_t> pair_of_leg;
    };
    std::map<const graph::Subgraph*, Group> groups;
    std::vector<std::size_t> left;
    ProgressTicker ticker(control_, task, others.size());
    for (const std::size_t at : others) {
      ticker.tick();
      const graph::Subgraph& subgraph = *subgraphs[at];
      const std::string from = normalize(pairs[at].from, avoided_.spelling());
      const auto to = subgraph.find(pairs[at].to);
      if (!to || subgraph.find(from) || (avoided_.size() > 0 && avoided_.contains(from))) {
        left.push_back(at);
        continue;
      }
      const std::vector<Node> neighbors = subgraph.neighbors_of(from, control_);
      if (neighbors.size() > most_neighbors || std::ranges::binary_search(neighbors, *to)) {
        left.push_back(at);
        continue;
      }
      Group& group = groups[&subgraph];
      for (const Node neighbor : neighbors) {
        group.legs.push_back({neighbor, *to, group.legs.size()});
        group.pair_of_leg.push_back(at);
      }
    }
    for (const auto& [subgraph, group] : groups) {
      analysis::PairDistances& solver = solver_for(*subgraph);
      if (!solver.shares_work(group.legs, control_)) {
        std::ranges::unique_copy(group.pair_of_leg, std::back_inserter(left));
        continue;
      }
      std::vector<std::int32_t> steps(group.legs.size());
      solver.solve(group.legs, steps, control_);
      for (std::size_t leg = 0; leg < steps.size(); ++leg) {
        std::int32_t& fewest = results[group.pair_of_leg[leg]];
        if (steps[leg] >= 0 && (fewest < 0 || steps[leg] < fewest)) fewest = steps[leg] + 1;
      }
    }
    return left;
  }

  /// The subgraph of each pair's first word. Building them here, on the calling thread, lets the
  /// caller see progress and stop it.
  std::vector<const graph::Subgraph*> index_for(std::span<const WordPair> pairs) {
    std::vector<const graph::Subgraph*> subgraphs;
    subgraphs.reserve(pairs.size());
    std::size_t last_letters = 0;
    for (const WordPair& pair : pairs) {
      const std::size_t letters = text::count_letters(pair.from);
      const bool as_before = !subgraphs.empty() && letters == last_letters;
      subgraphs.push_back(as_before ? subgraphs.back() : &index().subgraph(letters, control_));
      last_letters = letters;
    }
    return subgraphs;
  }

  /// Gives equal nodes if the ends are equal or one is unlisted; a Searcher answers those.
  [[nodiscard]] NodePair locate(const WordPair& pair, const graph::Subgraph& subgraph,
                                std::size_t answer) const {
    const auto find = [&](std::string_view word) {
      const auto node = subgraph.find(word);
      return node || text::is_plainly_normal(word)
                 ? node
                 : subgraph.find(normalize(word, avoided_.spelling()));
    };
    const auto from = find(pair.from);
    const auto to = find(pair.to);
    return from && to ? NodePair{*from, *to, answer} : NodePair{Node{}, Node{}, answer};
  }

  /// Sets each pair that has no avoided end as a query, and calls `answer(at, searcher)`.
  template <class PairAt, class Answer>
  void ask_each(std::size_t count, PairAt pair_at, Answer answer) {
    const Slices slices(count, 256);
    while (searchers_.size() < worker_count(control_, slices.count())) {
      searchers_.push_back(std::make_unique<search::Searcher>(index(), Control{.threads = 1}));
    }
    parallel_for(control_, task, slices.count(), [&](std::size_t slice, unsigned worker) {
      for (std::size_t at = slices.begin(slice); at < slices.end(slice); ++at) {
        const auto [from, to] = pair_at(at);
        if (avoided_.size() > 0 && (avoided_.contains(from) || avoided_.contains(to))) continue;
        searchers_[worker]->set_query(from, to, {}, any_end_);
        answer(at, *searchers_[worker]);
      }
    });
  }

  Graph graph_;
  Lexicon avoided_;
  bool any_end_;
  Control control_;
  std::map<const graph::Subgraph*, analysis::PairDistances> solvers_;
  std::vector<std::unique_ptr<search::Searcher>> searchers_;  ///< One for each worker.
};

Batch::Batch(const Graph& graph, const Constraints& constraints, Control control)
    : state_(std::make_unique<State>(graph, constraints, std::move(control))) {}
Batch::Batch(Batch&&) noexcept = default;
Batch& Batch::operator=(Batch&&) noexcept = default;
Batch::~Batch() = default;

std::vector<std::int32_t> Batch::distances(std::span<const WordPair> pairs) {
  return state_->distances(pairs);
}

std::vector<Ladder> Batch::ladders(std::span<const WordPair> pairs) {
  return state_->ladders(pairs);
}

}  // namespace ladder
