# Word Ladder, by patterns: "hot" is filed under "*ot", "h*t" and "ho*", and words that share a
# pattern are neighbours. L look-ups for a word of L letters, whatever the alphabet.
from collections import defaultdict, deque


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        matches = defaultdict(list)
        for word in wordList:
            for pattern in self.patterns(word):
                matches[pattern].append(word)
        seen = {beginWord}
        waiting = deque([(beginWord, 1)])
        while waiting:
            word, length = waiting.popleft()
            if word == endWord:
                return length
            for pattern in self.patterns(word):
                for other in matches[pattern]:
                    if other not in seen:
                        seen.add(other)
                        waiting.append((other, length + 1))
        return 0

    def patterns(self, word: str) -> list[str]:
        return [word[:i] + "*" + word[i + 1 :] for i in range(len(word))]
