// Open the Lock: each code has eight neighbours. A dead end is treated as a code already seen.
#include <queue>
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
 public:
  int openLock(vector<string>& deadends, const string& target) {
    unordered_set<string> seen(deadends.begin(), deadends.end());
    queue<pair<string, int>> waiting;
    if (seen.insert("0000").second) waiting.emplace("0000", 0);
    while (!waiting.empty()) {
      auto [code, turns] = waiting.front();
      waiting.pop();
      if (code == target) return turns;
      for (size_t i = 0; i < code.size(); ++i) {
        for (int turn : {1, 9}) {
          string next = code;
          next[i] = static_cast<char>('0' + (code[i] - '0' + turn) % 10);
          if (seen.insert(next).second) waiting.emplace(next, turns + 1);
        }
      }
    }
    return -1;
  }
};
