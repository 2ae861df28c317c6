#include "search/count.hpp"

#include <boost/multiprecision/cpp_int.hpp>

#include "graph/adjacency.hpp"
#include "search/lock_space.hpp"

namespace ladder::search {

template <Space S>
std::string count_ladders(const Layers& layers, LayerFold<S>& fold, const Control& control) {
  using Count = boost::multiprecision::cpp_int;
  const auto add = [](Count& sum, const Count& more) { sum += more; };
  ProgressTicker ticker(control, "counting");
  // The ways on from a node are the sum of the ways on from its neighbours in the next layer.
  std::vector<Count> ways(layers.back().size(), 1);
  for (std::size_t depth = layers.size() - 1; depth-- > 0;) {
    ways = fold.pull(layers[depth], layers[depth + 1], ways, Count(), add, ticker);
  }
  Count total;
  for (const Count& from_source : ways) add(total, from_source);
  return total.str();
}

template std::string count_ladders(const Layers&, LayerFold<graph::Adjacency>&, const Control&);
template std::string count_ladders(const Layers&, LayerFold<LockSpace>&, const Control&);

}  // namespace ladder::search
