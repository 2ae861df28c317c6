# Word Ladder, by trying every letter at every position: 26 L look-ups for a word of L letters.
from collections import deque


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        unseen = set(wordList)
        waiting = deque([(beginWord, 1)])
        while waiting:
            word, length = waiting.popleft()
            if word == endWord:
                return length
            for i in range(len(word)):
                before, after = word[:i], word[i + 1 :]
                for letter in "abcdefghijklmnopqrstuvwxyz":
                    other = before + letter + after
                    if other in unseen:
                        unseen.remove(other)
                        waiting.append((other, length + 1))
        return 0
