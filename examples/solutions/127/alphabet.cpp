// Word Ladder, by trying every letter at every position: 26 L look-ups for a word of L letters.
#include <queue>
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
 public:
  int ladderLength(const string& beginWord, const string& endWord, vector<string>& wordList) {
    unordered_set<string> unseen(wordList.begin(), wordList.end());
    queue<pair<string, int>> waiting;
    waiting.emplace(beginWord, 1);
    while (!waiting.empty()) {
      auto [word, length] = waiting.front();
      waiting.pop();
      if (word == endWord) return length;
      for (size_t i = 0; i < word.size(); ++i) {
        string next = word;
        for (char letter = 'a'; letter <= 'z'; ++letter) {
          next[i] = letter;
          if (unseen.erase(next)) waiting.emplace(next, length + 1);
        }
      }
    }
    return 0;
  }
};
