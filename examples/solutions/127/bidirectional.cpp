// Word Ladder, from both ends: grow the smaller frontier by one layer until the two touch.
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
 public:
  int ladderLength(const string& beginWord, const string& endWord, vector<string>& wordList) {
    unordered_set<string> unseen(wordList.begin(), wordList.end());
    if (!unseen.erase(endWord)) return 0;
    unordered_set<string> near{beginWord}, far{endWord};
    for (int length = 2; !near.empty(); ++length) {
      if (near.size() > far.size()) swap(near, far);
      unordered_set<string> layer;
      for (const string& word : near) {
        for (size_t i = 0; i < word.size(); ++i) {
          string next = word;
          for (char letter = 'a'; letter <= 'z'; ++letter) {
            next[i] = letter;
            if (far.contains(next)) return length;
            if (unseen.erase(next)) layer.insert(next);
          }
        }
      }
      near = std::move(layer);
    }
    return 0;
  }
};
