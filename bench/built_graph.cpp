// Usage: bench_built_graph WORDS PAIRS ladders|diameter|histogram
// Questions on a graph that is already built, on one thread, beside igraph's C library.

#include <igraph.h>

#include <map>

#include <ladder/analysis.hpp>
#include <ladder/solver.hpp>

#include "harness.hpp"

namespace {

using Words = std::vector<std::string>;

/// The same graph in igraph, from wildcard patterns of its own so that it checks our edges too.
class Peer {
 public:
  explicit Peer(const Words& words) {
    std::map<std::string, std::vector<igraph_integer_t>> fitting;
    igraph_vector_int_t edges;
    igraph_vector_int_init(&edges, 0);
    for (const std::string& word : words) {
      const auto id = static_cast<igraph_integer_t>(ids_.size());
      ids_[word] = id;
      for (std::size_t at = 0; at < word.size(); ++at) {
        auto& earlier = fitting[std::string(word).replace(at, 1, "*")];
        for (const igraph_integer_t other : earlier) {
          igraph_vector_int_push_back(&edges, other);
          igraph_vector_int_push_back(&edges, id);
        }
        earlier.push_back(id);
      }
    }
    igraph_create(&graph_, &edges, static_cast<igraph_integer_t>(words.size()), false);
    igraph_vector_int_destroy(&edges);
    igraph_vector_int_init(&path_, 0);
  }
  Peer(const Peer&) = delete;
  ~Peer() {
    igraph_vector_int_destroy(&path_);
    igraph_destroy(&graph_);
  }

  [[nodiscard]] igraph_integer_t id(const std::string& word) const { return ids_.at(word); }

  std::size_t length(igraph_integer_t from, igraph_integer_t to) {
    igraph_get_shortest_path(&graph_, &path_, nullptr, from, to, IGRAPH_ALL);
    return igraph_vector_int_size(&path_);
  }

  /// Prints the pairs at each number of steps.
  void histogram() {
    igraph_vector_t pairs;
    igraph_vector_init(&pairs, 0);
    igraph_real_t unconnected = 0;
    const auto count = [&] { igraph_path_length_hist(&graph_, &pairs, &unconnected, false); };
    std::cout << "peer " << bench::seconds(1, count) << '\n';
    for (igraph_integer_t at = 0; at < igraph_vector_size(&pairs); ++at) {
      std::cout << at + 1 << ' ' << static_cast<std::uint64_t>(igraph_vector_get(&pairs, at))
                << '\n';
    }
    igraph_vector_destroy(&pairs);
  }

 private:
  std::map<std::string, igraph_integer_t> ids_;
  igraph_t graph_{};
  igraph_vector_int_t path_{};
};

/// We go from words to words; igraph is handed its numbers.
void time_ladders(const ladder::Graph& graph, Peer& peer, const Words& ends) {
  const std::size_t pairs = ends.size() / 2;
  std::vector<igraph_integer_t> ids;
  for (const std::string& word : ends) ids.push_back(peer.id(word));
  std::vector<std::size_t> ours(pairs);
  std::vector<std::size_t> theirs(pairs);
  ladder::Solver solver(graph, {.threads = 1});
  const double our_time = bench::seconds(15, [&] {
    for (std::size_t at = 0; at < pairs; ++at) {
      ours[at] = solver.any_ladder(ends[2 * at], ends[2 * at + 1]).size();
    }
  });
  const double their_time = bench::seconds(3, [&] {
    for (std::size_t at = 0; at < pairs; ++at)
      theirs[at] = peer.length(ids[2 * at], ids[2 * at + 1]);
  });
  bench::require(ours == theirs, "igraph disagrees");
  std::cout << "ours " << our_time / static_cast<double>(pairs) << "\npeer "
            << their_time / static_cast<double>(pairs) << '\n';
}

void time_diameter(const ladder::Graph& graph) {
  ladder::Ladder hardest;
  const double time = bench::seconds(21, [&] { hardest = hardest_ladder(graph, {.threads = 1}); });
  std::cout << "ours " << time << "\ndiameter " << hardest.size() - 1 << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  bench::require(argc == 4, "give WORDS, PAIRS and the work");
  const Words words = bench::read_words(argv[1]);
  const ladder::Graph graph{ladder::Lexicon(words)};
  graph.prepare();
  Peer peer(words);
  const std::string work = argv[3];
  if (work == "ladders") time_ladders(graph, peer, bench::read_words(argv[2]));
  if (work == "diameter") time_diameter(graph);
  if (work == "histogram") peer.histogram();
}
