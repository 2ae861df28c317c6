# Word Ladder, by comparing each word with the whole list: O(N² L) for N words of L letters.
# Kept because it is what most people write first. It is right, but too slow for long lists.
from collections import deque


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        seen = {beginWord}
        waiting = deque([(beginWord, 1)])
        while waiting:
            word, length = waiting.popleft()
            if word == endWord:
                return length
            for other in wordList:
                if other not in seen and self.differences(word, other) == 1:
                    seen.add(other)
                    waiting.append((other, length + 1))
        return 0

    def differences(self, word: str, other: str) -> int:
        return sum(a != b for a, b in zip(word, other, strict=True))
