// The answers, worked out in the most obvious way. It shares no code with the engine, and knows
// letters only as the pieces that a test builds its words from.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace reference {

using Letters = std::vector<std::string>;
using Ladder = std::vector<std::string>;

struct Rules {
  bool change = true;
  bool add_drop = false;
  bool anagram = false;
};

std::string spell(const Letters& letters);
bool adjacent(const Letters& a, const Letters& b, Rules rules);

/// A graph with every edge found by comparing every pair.
class Graph {
 public:
  Graph(const std::vector<Letters>& words, Rules rules);
  explicit Graph(std::map<std::string, std::set<std::string>> edges) : edges_(std::move(edges)) {}

  [[nodiscard]] const std::map<std::string, std::set<std::string>>& edges() const { return edges_; }
  [[nodiscard]] Graph without(const std::vector<std::string>& words) const;

  /// The steps to each word that `from` reaches.
  [[nodiscard]] std::map<std::string, std::size_t> distances(const std::string& from) const;

  /// Every shortest ladder, in order.
  [[nodiscard]] std::vector<Ladder> shortest(const std::string& from, const std::string& to) const;

  /// The cheapest ladder, then the shortest, then the first, and its cost.
  [[nodiscard]] std::optional<std::pair<std::uint64_t, Ladder>> cheapest(
      const std::string& from, const std::string& to,
      const std::function<std::uint64_t(const std::string&, const std::string&)>& step) const;

  [[nodiscard]] bool is_ladder(const Ladder& ladder) const;

 private:
  std::map<std::string, std::set<std::string>> edges_;
};

/// A lock with this many wheels.
Graph lock(std::size_t wheels);

}  // namespace reference
