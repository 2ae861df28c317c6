// Word Ladder II. Search layer by layer, noting each word's parents in the layer before; then walk
// back from the end. Every walk back reaches the start, so none is wasted.
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
 public:
  vector<vector<string>> findLadders(const string& beginWord, const string& endWord,
                                     vector<string>& wordList) {
    unordered_set<string> unseen(wordList.begin(), wordList.end()), layer{beginWord};
    Parents parents;
    while (!layer.empty() && !layer.contains(endWord)) {
      for (const string& word : layer) unseen.erase(word);
      unordered_set<string> next;
      for (const string& word : layer) {
        for (size_t i = 0; i < word.size(); ++i) {
          string other = word;
          for (char letter = 'a'; letter <= 'z'; ++letter) {
            other[i] = letter;
            if (!unseen.contains(other)) continue;
            next.insert(other);
            parents[other].push_back(word);
          }
        }
      }
      layer = std::move(next);
    }
    return ladders(beginWord, endWord, parents);
  }

 private:
  using Parents = unordered_map<string, vector<string>>;

  static vector<vector<string>> ladders(const string& from, const string& to, Parents& parents) {
    if (to == from) return {{from}};
    vector<vector<string>> found;
    for (const string& parent : parents[to]) {
      for (vector<string>& ladder : ladders(from, parent, parents)) {
        ladder.push_back(to);
        found.push_back(std::move(ladder));
      }
    }
    return found;
  }
};
