# Word Ladder II. Search layer by layer, noting each word's parents in the layer before; then walk
# back from the end. Every walk back reaches the start, so none is wasted.
from collections import defaultdict


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: list[str]) -> list[list[str]]:
        unseen = set(wordList)
        parents = defaultdict(list)
        layer = {beginWord}
        while layer and endWord not in layer:
            unseen -= layer
            following = set()
            for word in layer:
                for i in range(len(word)):
                    for letter in "abcdefghijklmnopqrstuvwxyz":
                        other = word[:i] + letter + word[i + 1 :]
                        if other in unseen:
                            following.add(other)
                            parents[other].append(word)
            layer = following

        ladders = [[endWord]]
        while ladders and ladders[0][0] != beginWord:
            ladders = [[parent, *ladder] for ladder in ladders for parent in parents[ladder[0]]]
        return ladders
