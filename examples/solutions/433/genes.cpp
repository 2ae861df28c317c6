// Minimum Genetic Mutation: a word ladder over four letters, counted in steps.
#include <queue>
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
 public:
  int minMutation(const string& startGene, const string& endGene, vector<string>& bank) {
    unordered_set<string> unseen(bank.begin(), bank.end());
    queue<pair<string, int>> waiting;
    waiting.emplace(startGene, 0);
    while (!waiting.empty()) {
      auto [gene, steps] = waiting.front();
      waiting.pop();
      if (gene == endGene) return steps;
      for (size_t i = 0; i < gene.size(); ++i) {
        string next = gene;
        for (char letter : {'A', 'C', 'G', 'T'}) {
          next[i] = letter;
          if (unseen.erase(next)) waiting.emplace(next, steps + 1);
        }
      }
    }
    return -1;
  }
};
