// The exact diameter, by bounding eccentricities (after Takes and Kosters, "Determining the
// Diameter of Small World Networks", 2011).
//
// The record is the longest distance seen so far, and a suspect is a node that might be one end of
// a longer one. Invariant: both ends of any longer distance are suspects. So after a search from s,
// a suspect v is cleared if d(s, v) plus the distance from s to the farthest suspect is within the
// record. Searches from outlying suspects raise the record; those from central nodes clear many at
// once. A dozen usually clear all. Where they do not, as in a very regular graph, sweeps take the
// rest 512 at a time.

#include "analysis/diameter.hpp"

#include <algorithm>
#include <map>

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

/// Guesses a component's most central node, from lower bounds on how far each is from the farthest.
class Centres {
 public:
  explicit Centres(std::span<const Node> nodes) : nodes_(nodes), at_least_(nodes.size()) {}

  void learn(const search::OneSource& search, std::uint32_t eccentricity) {
    for (std::size_t at = 0; at < nodes_.size(); ++at) {
      const std::uint32_t steps = search.steps(nodes_[at]);
      // A source has nothing more to tell.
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

class PartSearch {
 public:
  PartSearch(const graph::Subgraph& part, Record& record, const Control& control)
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
  struct Suspect {
    Node node;
    std::uint32_t from_centre;  ///< The most central source so far, whose distances are kept.
    std::uint32_t from_last;
  };
  using Distance = std::uint32_t Suspect::*;

  static const Suspect& farthest(const std::vector<Suspect>& suspects, Distance distance) {
    return *std::ranges::max_element(suspects, {}, distance);
  }

  std::span<const Node> measure(Node source) {
    const std::span<const Node> reached = search_.run(source);
    eccentricity_ = search_.steps(reached.back());
    if (eccentricity_ > record_->steps) {
      *record_ = {eccentricity_, part_->word(source), part_->word(reached.back())};
    }
    return reached;
  }

  /// `nodes` is the component that has just been measured.
  void clear_suspects(const std::vector<Node>& nodes) {
    // A sweep clears 512 suspects for the price of a few dozen searches.
    constexpr std::size_t review_every = 64;
    constexpr std::size_t worthwhile = 16;
    constexpr std::size_t few = 128;
    std::vector<Suspect> suspects;
    suspects.reserve(nodes.size());
    for (const Node node : nodes) suspects.push_back({node, search_.steps(node), 0});
    Centres centres(nodes);
    std::size_t suspects_at_review = nodes.size();

    for (std::size_t searches = 1; apply_last_search(suspects); ++searches) {
      centres.learn(search_, eccentricity_);
      if (suspects.size() <= few) return clear_pairs(open_pairs(suspects), centres);
      if (searches % review_every == 0) {
        const std::size_t cleared =
            std::exchange(suspects_at_review, suspects.size()) - suspects.size();
        if (cleared < review_every * worthwhile) {
          measure(most_eccentric(suspects));
          return;
        }
      }
      if (control_->on_progress) {
        control_->on_progress({task, nodes.size() - suspects.size(), nodes.size()});
      }
      // Two outliers, the second opposite the first, and then the likeliest centre between them.
      if (searches % 3 == 0) {
        measure(centres.likeliest());
      } else {
        measure(farthest(suspects, searches % 3 == 1 ? &Suspect::from_centre : &Suspect::from_last)
                    .node);
      }
    }
  }

  using Pairs = std::vector<std::pair<Node, Node>>;

  /// The pairs that might be farther apart than the record.
  [[nodiscard]] Pairs open_pairs(const std::vector<Suspect>& suspects) const {
    Pairs pairs;
    for (const Suspect& a : suspects) {
      for (const Suspect& b : suspects) {
        const auto at_most = std::min(a.from_centre + b.from_centre, a.from_last + b.from_last);
        if (a.node < b.node && at_most > record_->steps) pairs.emplace_back(a.node, b.node);
      }
    }
    return pairs;
  }

  /// With few suspects left, each pair can be cleared by whichever search suits it.
  void clear_pairs(Pairs pairs, Centres& centres) {
    for (std::size_t turn = 0; !pairs.empty(); ++turn) {
      std::map<Node, int> pairs_of;
      for (const auto& [a, b] : pairs) ++pairs_of[a], ++pairs_of[b];
      const Node busiest =
          std::ranges::max_element(pairs_of, {}, [](auto& entry) { return entry.second; })->first;
      measure(turn % 2 == 0 && pairs.size() > 1 ? centres.likeliest() : busiest);
      centres.learn(search_, eccentricity_);
      std::erase_if(pairs, [&](const auto& pair) {
        return search_.steps(pair.first) + search_.steps(pair.second) <= record_->steps;
      });
    }
  }

  /// Returns whether any suspects remain.
  bool apply_last_search(std::vector<Suspect>& suspects) const {
    for (Suspect& suspect : suspects) suspect.from_last = search_.steps(suspect.node);
    if (farthest(suspects, &Suspect::from_last).from_last <
        farthest(suspects, &Suspect::from_centre).from_centre) {
      for (Suspect& suspect : suspects) std::swap(suspect.from_centre, suspect.from_last);
    }
    for (const Distance distance : {&Suspect::from_last, &Suspect::from_centre}) {
      const std::uint32_t reach = farthest(suspects, distance).*distance;
      std::erase_if(suspects, [&](const Suspect& suspect) {
        return suspect.*distance + reach <= record_->steps;
      });
      if (suspects.empty()) return false;
    }
    return true;
  }

  Node most_eccentric(const std::vector<Suspect>& suspects) {
    if (!components_) components_.emplace(part_->adjacency(), *control_);
    const search::Components& components = *components_;
    const search::SweepGraph graph(part_->adjacency(), components,
                                   components.component_of(suspects[0].node));
    const Slices groups(suspects.size(), search::SourceSet::capacity);
    std::vector<std::pair<std::size_t, Node>> best(groups.count());
    groups.for_each(*control_, task, [&](std::size_t group, std::size_t begin, std::size_t end) {
      std::vector<search::SweepGraph::Row> sources;
      for (auto at = begin; at < end; ++at)
        sources.push_back(graph.row(components.place_of(suspects[at].node)));
      search::Sweep sweep;
      sweep.start(graph, sources);
      for (std::size_t steps = 1; sweep.step() > 0; ++steps) {
        best[group] = {steps, suspects[begin + sweep.advancing_source()].node};
      }
    });
    return std::max_element(best.begin(), best.end())->second;
  }

  const graph::Subgraph* part_;
  Record* record_;
  const Control* control_;
  search::OneSource search_;
  std::uint32_t eccentricity_ = 0;  ///< Of the last node measured.
  std::optional<search::Components> components_;
};

}  // namespace

std::optional<std::pair<std::string_view, std::string_view>> farthest_pair(
    const detail::GraphIndex& atlas, const Control& control) {
  if (atlas.table().size() == 0) return std::nullopt;
  const std::string_view first = atlas.table()[WordId{0}];
  Record record{0, first, first};
  for (const graph::Subgraph* part : atlas.parts(control)) PartSearch(*part, record, control).run();
  return std::minmax(record.from, record.to);
}

}  // namespace ladder::analysis
