// The exact diameter, by bounding eccentricities (Takes and Kosters, "Determining the Diameter of
// Small World Networks", 2011).
//
// A node's eccentricity is the steps to the node farthest from it. One search from s, of
// eccentricity e, bounds that of every v at distance d: it is at least max(d, e - d) and at most
// e + d. A node is a suspect while its upper bound exceeds the longest distance seen. Searching by
// turns from the likeliest suspect and the most central node clears them all in a few dozen
// searches. Where it does not, as in a very regular graph, sweeps take the rest 512 at a time.

#include "analysis/diameter.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "search/one_source.hpp"
#include "search/sweep.hpp"

namespace ladder::analysis {
namespace {

constexpr std::string_view task = "finding the diameter";

struct Record {
  std::uint32_t steps = 0;
  std::string_view from;
  std::string_view to;
};

class PartSearch {
 public:
  PartSearch(const graph::Part& part, Record& record, const Control& control)
      : part_(&part), record_(&record), control_(&control), search_(part.adjacency()) {}

  void run() {
    const graph::Adjacency& space = part_->adjacency();
    std::vector<bool> done(space.size());
    const auto clear_component = [&](Node start) {
      const std::span<const Node> reached = measure(start);
      for (const Node node : reached) done[node] = true;
      if (std::min<std::size_t>(reached.size() - 1, 2 * std::size_t{eccentricity_}) >
          record_->steps) {
        clear_suspects({reached.begin(), reached.end()});
      }
    };
    // The best-connected node is central, and its component is likely to set a record that
    // settles the others at a glance.
    Node busiest{0};
    for (std::uint32_t node = 0; node < space.size(); ++node) {
      if (space.neighbors(Node{node}).size() > space.neighbors(busiest).size())
        busiest = Node{node};
    }
    clear_component(busiest);
    for (std::uint32_t node = 0; node < space.size(); ++node) {
      if (!done[node]) clear_component(Node{node});
    }
  }

 private:
  struct Bounds {
    std::uint32_t low = 0;
    std::uint32_t high = UINT32_MAX;
  };

  std::span<const Node> measure(Node source) {
    const std::span<const Node> reached = search_.run(source);
    eccentricity_ = search_.steps(reached.back());
    if (eccentricity_ > record_->steps) {
      *record_ = {eccentricity_, part_->word(source), part_->word(reached.back())};
    }
    return reached;
  }

  /// `nodes` is the component that has just been measured, nearest first.
  void clear_suspects(const std::vector<Node>& nodes) {
    // A sweep clears 512 suspects for the price of a few dozen searches.
    constexpr std::size_t review_every = 64;
    constexpr std::size_t worthwhile = 16;
    std::vector<Bounds> bounds(nodes.size());
    std::size_t suspects_at_review = nodes.size();
    for (std::size_t searches = 1;; ++searches) {
      std::size_t suspects = 0;
      std::size_t likeliest = 0;
      std::size_t central = 0;
      std::uint32_t highest = 0;
      std::uint32_t lowest = UINT32_MAX;
      for (std::size_t at = 0; at < nodes.size(); ++at) {
        const std::uint32_t steps = search_.steps(nodes[at]);
        auto& [low, high] = bounds[at];
        low = std::max({low, steps, eccentricity_ - steps});
        high = std::min(high, eccentricity_ + steps);
        suspects += static_cast<std::size_t>(high > record_->steps);
        if (high > highest) std::tie(highest, likeliest) = std::pair(high, at);
        if (low < lowest && low < high) std::tie(lowest, central) = std::pair(low, at);
      }
      if (suspects == 0) return;
      if (searches % review_every == 0) {
        if (suspects_at_review - suspects < review_every * worthwhile && suspects > review_every)
          break;
        suspects_at_review = suspects;
      }
      if (control_->on_progress)
        control_->on_progress({task, nodes.size() - suspects, nodes.size()});
      measure(nodes[searches % 2 == 1 ? likeliest : central]);
    }

    std::vector<Node> left;
    for (std::size_t at = 0; at < nodes.size(); ++at) {
      if (bounds[at].high > record_->steps) left.push_back(nodes[at]);
    }
    measure(most_eccentric(left));
  }

  /// `nodes` share a component.
  Node most_eccentric(const std::vector<Node>& nodes) {
    if (!components_) components_.emplace(part_->adjacency(), *control_);
    const search::Components& components = *components_;
    const search::SweepGraph graph(part_->adjacency(), components,
                                   components.component_of(nodes[0]));
    const Slices groups(nodes.size(), search::SourceSet::capacity);
    std::vector<std::pair<std::size_t, Node>> farthest(groups.count());
    groups.for_each(*control_, task, [&](std::size_t group, std::size_t begin, std::size_t end) {
      std::vector<search::SweepGraph::Row> sources;
      for (auto at = begin; at < end; ++at)
        sources.push_back(graph.row(components.place_of(nodes[at])));
      search::Sweep sweep;
      sweep.start(graph, sources);
      for (std::size_t steps = 1; sweep.step() > 0; ++steps) {
        farthest[group] = {steps, nodes[begin + sweep.advancing_source()]};
      }
    });
    return std::max_element(farthest.begin(), farthest.end())->second;
  }

  const graph::Part* part_;
  Record* record_;
  const Control* control_;
  search::OneSource search_;
  std::uint32_t eccentricity_ = 0;  ///< Of the last node measured.
  std::optional<search::Components> components_;
};

}  // namespace

std::optional<std::pair<std::string_view, std::string_view>> farthest_pair(
    const detail::Atlas& atlas, const Control& control) {
  if (atlas.table().size() == 0) return std::nullopt;
  const std::string_view first = atlas.table()[WordId{0}];
  Record record{0, first, first};
  for (const graph::Part* part : atlas.parts(control)) PartSearch(*part, record, control).run();
  return std::minmax(record.from, record.to);
}

}  // namespace ladder::analysis
