// Word Ladder, by comparing each word with the whole list: O(N² L) for N words of L letters.
// Kept because it is what most people write first. It is right, but too slow for long lists.
#include <queue>
#include <string>
#include <vector>
using namespace std;

class Solution {
 public:
  int ladderLength(const string& beginWord, const string& endWord, vector<string>& wordList) {
    vector<bool> seen(wordList.size());
    queue<pair<string, int>> waiting;
    waiting.emplace(beginWord, 1);
    while (!waiting.empty()) {
      auto [word, length] = waiting.front();
      waiting.pop();
      if (word == endWord) return length;
      for (size_t i = 0; i < wordList.size(); ++i) {
        if (seen[i] || differences(word, wordList[i]) != 1) continue;
        seen[i] = true;
        waiting.emplace(wordList[i], length + 1);
      }
    }
    return 0;
  }

 private:
  static int differences(const string& a, const string& b) {
    int count = 0;
    for (size_t i = 0; i < a.size(); ++i) count += a[i] != b[i];
    return count;
  }
};
