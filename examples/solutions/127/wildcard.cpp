// Word Ladder, by patterns: "hot" is filed under "*ot", "h*t" and "ho*", and words that share a
// pattern are neighbours. L look-ups for a word of L letters, whatever the alphabet.
#include <queue>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
 public:
  int ladderLength(const string& beginWord, const string& endWord, vector<string>& wordList) {
    unordered_map<string, vector<string>> matches;
    for (const string& word : wordList) {
      for (size_t i = 0; i < word.size(); ++i) matches[pattern(word, i)].push_back(word);
    }
    unordered_set<string> seen{beginWord};
    queue<pair<string, int>> waiting;
    waiting.emplace(beginWord, 1);
    while (!waiting.empty()) {
      auto [word, length] = waiting.front();
      waiting.pop();
      if (word == endWord) return length;
      for (size_t i = 0; i < word.size(); ++i) {
        for (const string& next : matches[pattern(word, i)]) {
          if (seen.insert(next).second) waiting.emplace(next, length + 1);
        }
      }
    }
    return 0;
  }

 private:
  static string pattern(string word, size_t position) {
    word[position] = '*';
    return word;
  }
};
