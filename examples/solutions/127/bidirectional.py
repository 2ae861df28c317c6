# Word Ladder, from both ends: grow the smaller frontier by one layer until the two touch.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        if endWord not in wordList:
            return 0
        unseen = set(wordList) - {beginWord, endWord}
        near, far = {beginWord}, {endWord}
        length = 2
        while near:
            if len(near) > len(far):
                near, far = far, near
            layer = set()
            for word in near:
                for i in range(len(word)):
                    before, after = word[:i], word[i + 1 :]
                    for letter in "abcdefghijklmnopqrstuvwxyz":
                        other = before + letter + after
                        if other in far:
                            return length
                        if other in unseen:
                            unseen.remove(other)
                            layer.add(other)
            near = layer
            length += 1
        return 0
