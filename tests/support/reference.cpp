#include "support/reference.hpp"

#include <algorithm>
#include <deque>
#include <tuple>

namespace reference {

std::string spell(const Letters& letters) {
  std::string word;
  for (const std::string& letter : letters) word += letter;
  return word;
}

bool adjacent(const Letters& a, const Letters& b, Rules rules) {
  if (a.size() < b.size()) return adjacent(b, a, rules);
  if (a.size() == b.size()) {
    std::size_t differences = 0;
    for (std::size_t at = 0; at < a.size(); ++at) differences += a[at] == b[at] ? 0 : 1;
    return (rules.change && differences == 1) ||
           (rules.anagram && differences > 0 && std::is_permutation(a.begin(), a.end(), b.begin()));
  }
  if (!rules.add_drop || a.size() != b.size() + 1) return false;
  for (std::size_t dropped = 0; dropped < a.size(); ++dropped) {
    std::size_t at = 0;
    while (at < b.size() && b[at] == a[at < dropped ? at : at + 1]) ++at;
    if (at == b.size()) return true;
  }
  return false;
}

Graph::Graph(const std::vector<Letters>& words, Rules rules) {
  for (const Letters& a : words) {
    std::set<std::string>& neighbors = edges_[spell(a)];
    for (const Letters& b : words) {
      if (adjacent(a, b, rules)) neighbors.insert(spell(b));
    }
  }
}

Graph Graph::without(const std::vector<std::string>& words) const {
  Graph rest = *this;
  for (const std::string& word : words) {
    rest.edges_.erase(word);
    for (auto& entry : rest.edges_) entry.second.erase(word);
  }
  return rest;
}

std::map<std::string, std::size_t> Graph::distances(const std::string& from) const {
  if (!edges_.contains(from)) return {};
  std::map<std::string, std::size_t> steps{{from, 0}};
  for (std::deque<std::string> queue{from}; !queue.empty(); queue.pop_front()) {
    for (const std::string& next : edges_.at(queue.front())) {
      if (steps.emplace(next, steps.at(queue.front()) + 1).second) queue.push_back(next);
    }
  }
  return steps;
}

std::vector<Ladder> Graph::shortest(const std::string& from, const std::string& to) const {
  const auto steps_left = distances(to);
  if (!steps_left.contains(from)) return {};
  std::vector<Ladder> ladders{{from}};
  while (ladders[0].back() != to) {
    std::vector<Ladder> longer;
    for (const Ladder& ladder : ladders) {
      for (const std::string& next : edges_.at(ladder.back())) {
        if (steps_left.at(next) >= steps_left.at(ladder.back())) continue;
        longer.push_back(ladder);
        longer.back().push_back(next);
      }
    }
    ladders = longer;
  }
  return ladders;
}

std::optional<std::pair<std::uint64_t, Ladder>> Graph::cheapest(
    const std::string& from, const std::string& to,
    const std::function<std::uint64_t(const std::string&, const std::string&)>& step) const {
  if (!edges_.contains(from)) return std::nullopt;
  std::set<std::tuple<std::uint64_t, std::size_t, Ladder>> open{{0, 1, {from}}};
  std::set<std::string> done;
  while (!open.empty()) {
    const auto [cost, length, ladder] = *open.begin();
    open.erase(open.begin());
    if (ladder.back() == to) return std::pair(cost, ladder);
    if (!done.insert(ladder.back()).second) continue;
    for (const std::string& next : edges_.at(ladder.back())) {
      if (done.contains(next)) continue;
      Ladder longer = ladder;
      longer.push_back(next);
      open.emplace(cost + step(ladder.back(), next), length + 1, longer);
    }
  }
  return std::nullopt;
}

bool Graph::is_ladder(const Ladder& ladder) const {
  for (std::size_t at = 1; at < ladder.size(); ++at) {
    const auto found = edges_.find(ladder[at - 1]);
    if (found == edges_.end() || !found->second.contains(ladder[at])) return false;
  }
  return true;
}

Graph lock(std::size_t wheels) {
  std::map<std::string, std::set<std::string>> edges;
  for (std::deque<std::string> queue{std::string(wheels, '0')}; !queue.empty(); queue.pop_front()) {
    const std::string code = queue.front();
    if (edges.contains(code)) continue;
    for (std::size_t wheel = 0; wheel < wheels; ++wheel) {
      for (const int notches : {1, 9}) {
        std::string turned = code;
        turned[wheel] = static_cast<char>('0' + (code[wheel] - '0' + notches) % 10);
        edges[code].insert(turned);
        queue.push_back(turned);
      }
    }
  }
  return Graph(edges);
}

}  // namespace reference
