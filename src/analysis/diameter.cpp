// The exact diameter, by bounding eccentricities (after Takes and Kosters, "Determining the
// Diameter of Small World Networks", 2011).
//
// The longest distance seen so far is a lower bound, and a candidate is a node that might be one
// end of a longer one. Invariant: both ends of any longer distance are candidates. So after a
// search from s, a candidate v is pruned if d(s, v) plus the distance from s to the farthest
// candidate is within the bound. Searches from outlying candidates raise the bound; those from
// central nodes prune many at once. A dozen usually prune all. Where they do not, as in a very
// regular graph, multi-source searches take the rest 512 at a time.
//
// A hub's members are all one step apart, but through any one of them they seem to be two. So a hub
// is a source too: two nodes are no farther apart than their distances from it, plus 1.

#include "analysis/diameter.hpp"

#include <algorithm>
#include <map>

#include "base/parallel.hpp"
#include "search/multi_source_bfs.hpp"
#include "search/single_source_bfs.hpp"

namespace ladder::analysis {
namespace {

constexpr std::string_view diameter_task = "finding the diameter";

struct LowerBound {
  std::uint32_t steps = 0;
  std::string_view from;
  std::string_view to;
};

/// Guesses a component's most central node, from lower bounds on how far each is from the farthest.
class Centres {
 public:
  explicit Centres(std::span<const Node> nodes) : nodes_(nodes), at_least_(nodes.size()) {}

  void learn(const search::SingleSourceBfs& search, std::uint32_t eccentricity) {
    for (std::size_t at = 0; at < nodes_.size(); ++at) {
      const std::uint32_t steps = search.steps(nodes_[at]);
      // A node that has been a source is never chosen again.
      const std::uint32_t bound = steps == 0 ? UINT32_MAX : std::max(steps, eccentricity - steps);
      at_least_[at] = std::max(at_least_[at], bound);
    }
  }

  [[nodiscard]] Node likeliest() const {
    return nodes_[std::ranges::min_element(at_least_) - at_least_.begin()];
  }

 private:
  std::span<const Node> nodes_;
  std::vector<std::uint32_t> at_least_;
};

class DiameterSearch {
 public:
  DiameterSearch(const graph::Subgraph& subgraph, LowerBound& bound, const Control& control)
      : subgraph_(&subgraph), bound_(&bound), control_(&control), search_(subgraph.adjacency()) {}

  void run() {
    const graph::Adjacency& space = subgraph_->adjacency();
    std::vector<bool> done(space.size());
    const auto search_component = [&](Node start) {
      const std::span<const Node> reached = measure(start);
      for (const Node node : reached) done[node] = true;
      if (std::min<std::size_t>(reached.size() - 1, 2 * std::size_t{eccentricity_}) >
          bound_->steps) {
        prune_candidates({reached.begin(), reached.end()});
      }
    };
    // The best-connected node is central, and its component is likely to give a bound that
    // rules out each of the others after one search.
    Node busiest{0};
    for (std::uint32_t node = 0; node < space.size(); ++node) {
      if (space.neighbors(Node{node}).size() > space.neighbors(busiest).size())
        busiest = Node{node};
    }
    search_component(busiest);
    for (std::uint32_t node = 0; node < space.size(); ++node) {
      if (!done[node]) search_component(Node{node});
    }
  }

 private:
  struct Candidate {
    Node node;
    std::uint32_t from_centre;  ///< The most central source so far, whose distances are kept.
    std::uint32_t from_last;
  };
  using Distance = std::uint32_t Candidate::*;

  static const Candidate& farthest(const std::vector<Candidate>& candidates, Distance distance) {
    return *std::ranges::max_element(candidates, {}, distance);
  }

  std::span<const Node> measure(Node source) {
    const std::span<const Node> reached = search_.run(source);
    last_source_ = source;
    eccentricity_ = search_.steps(reached.back());
    if (eccentricity_ > bound_->steps) {
      *bound_ = {eccentricity_, subgraph_->word(source), subgraph_->word(reached.back())};
    }
    return reached;
  }

  /// `nodes` is the component that has just been measured.
  void prune_candidates(const std::vector<Node>& nodes) {
    // A multi-source search prunes 512 candidates for the price of a few dozen searches.
    constexpr std::size_t review_every = 64;
    constexpr std::size_t worthwhile = 16;
    constexpr std::size_t few = 128;
    std::vector<Candidate> candidates;
    candidates.reserve(nodes.size());
    for (const Node node : nodes) candidates.push_back({node, search_.steps(node), 0});
    Centres centres(nodes);
    std::size_t candidates_at_review = nodes.size();

    for (std::size_t searches = 1; apply_last_search(candidates); ++searches) {
      centres.learn(search_, eccentricity_);
      if (candidates.size() > few) prune_through_hub(candidates);
      if (candidates.size() <= few) return prune_pairs(open_pairs(candidates), centres);
      if (searches % review_every == 0) {
        const std::size_t pruned =
            std::exchange(candidates_at_review, candidates.size()) - candidates.size();
        if (pruned < review_every * worthwhile) {
          measure(most_eccentric(candidates));
          return;
        }
      }
      if (control_->on_progress) {
        control_->on_progress({diameter_task, nodes.size() - candidates.size(), nodes.size()});
      }
      // Two outliers, the second opposite the first, and then the likeliest centre between them.
      if (searches % 3 == 0) {
        measure(centres.likeliest());
      } else {
        measure(farthest(candidates,
                         searches % 3 == 1 ? &Candidate::from_centre : &Candidate::from_last)
                    .node);
      }
    }
  }

  /// Searches from the last source's largest hub, if it has one.
  void prune_through_hub(std::vector<Candidate>& candidates) {
    const graph::Adjacency& space = subgraph_->adjacency();
    const std::span<const Hub> hubs = space.hubs(last_source_);
    if (hubs.empty()) return;
    search_.run(space.members(
        std::ranges::max(hubs, {}, [&](Hub hub) { return space.members(hub).size(); })));
    std::uint32_t reach = 0;
    for (const Candidate& other : candidates) reach = std::max(reach, search_.steps(other.node));
    std::erase_if(candidates, [&](const Candidate& candidate) {
      return search_.steps(candidate.node) + 1 + reach <= bound_->steps;
    });
  }

  using Pairs = std::vector<std::pair<Node, Node>>;

  /// The pairs that might be farther apart than the lower bound.
  [[nodiscard]] Pairs open_pairs(const std::vector<Candidate>& candidates) const {
    Pairs pairs;
    for (const Candidate& a : candidates) {
      for (const Candidate& b : candidates) {
        const auto at_most = std::min(a.from_centre + b.from_centre, a.from_last + b.from_last);
        if (a.node < b.node && at_most > bound_->steps) pairs.emplace_back(a.node, b.node);
      }
    }
    return pairs;
  }

  /// With few candidates left, each pair is pruned by any search that bounds it.
  void prune_pairs(Pairs pairs, Centres& centres) {
    for (std::size_t turn = 0; !pairs.empty(); ++turn) {
      std::map<Node, int> pairs_of;
      for (const auto& [a, b] : pairs) ++pairs_of[a], ++pairs_of[b];
      const Node busiest =
          std::ranges::max_element(pairs_of, {}, [](auto& entry) { return entry.second; })->first;
      measure(turn % 2 == 0 && pairs.size() > 1 ? centres.likeliest() : busiest);
      centres.learn(search_, eccentricity_);
      std::erase_if(pairs, [&](const auto& pair) {
        return search_.steps(pair.first) + search_.steps(pair.second) <= bound_->steps;
      });
    }
  }

  /// Returns whether any candidates remain.
  bool apply_last_search(std::vector<Candidate>& candidates) const {
    for (Candidate& candidate : candidates) candidate.from_last = search_.steps(candidate.node);
    if (farthest(candidates, &Candidate::from_last).from_last <
        farthest(candidates, &Candidate::from_centre).from_centre) {
      for (Candidate& candidate : candidates) std::swap(candidate.from_centre, candidate.from_last);
    }
    for (const Distance distance : {&Candidate::from_last, &Candidate::from_centre}) {
      const std::uint32_t reach = farthest(candidates, distance).*distance;
      std::erase_if(candidates, [&](const Candidate& candidate) {
        return candidate.*distance + reach <= bound_->steps;
      });
      if (candidates.empty()) return false;
    }
    return true;
  }

  Node most_eccentric(const std::vector<Candidate>& candidates) {
    if (!components_) components_.emplace(subgraph_->adjacency(), *control_);
    const search::Components& components = *components_;
    const search::ComponentGraph graph(subgraph_->adjacency(), components,
                                       components.component_of(candidates[0].node));
    const Slices groups(candidates.size(), search::SourceSet::capacity);
    std::vector<std::pair<std::size_t, Node>> best(groups.count());
    groups.for_each(*control_, diameter_task,
                    [&](std::size_t group, std::size_t begin, std::size_t end) {
                      std::vector<search::ComponentGraph::Row> sources;
                      for (auto at = begin; at < end; ++at)
                        sources.push_back(graph.row(components.place_of(candidates[at].node)));
                      search::MultiSourceBfs bfs;
                      bfs.start(graph, sources);
                      for (std::size_t steps = 1; bfs.step() > 0; ++steps) {
                        best[group] = {steps, candidates[begin + bfs.advancing_source()].node};
                      }
                    });
    return std::max_element(best.begin(), best.end())->second;
  }

  const graph::Subgraph* subgraph_;
  LowerBound* bound_;
  const Control* control_;
  search::SingleSourceBfs search_;
  Node last_source_{};              ///< The last node measured,
  std::uint32_t eccentricity_ = 0;  ///< and its steps to the farthest.
  std::optional<search::Components> components_;
};

}  // namespace

std::optional<std::pair<std::string_view, std::string_view>> farthest_pair(
    const detail::GraphIndex& index, const Control& control) {
  if (index.table().size() == 0) return std::nullopt;
  const std::string_view first = index.table()[WordId{0}];
  LowerBound bound{0, first, first};
  for (const graph::Subgraph* subgraph : index.subgraphs(control))
    DiameterSearch(*subgraph, bound, control).run();
  return std::minmax(bound.from, bound.to);
}

}  // namespace ladder::analysis
