# Minimum Genetic Mutation: a word ladder over four letters, counted in steps.
from collections import deque


class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        unseen = set(bank)
        waiting = deque([(startGene, 0)])
        while waiting:
            gene, steps = waiting.popleft()
            if gene == endGene:
                return steps
            for i in range(len(gene)):
                for letter in "ACGT":
                    other = gene[:i] + letter + gene[i + 1 :]
                    if other in unseen:
                        unseen.remove(other)
                        waiting.append((other, steps + 1))
        return -1
