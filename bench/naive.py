"""A plain search that shares nothing with the engine, for choosing inputs and checking answers."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Graph = dict[str, set[str]]


class Reach(NamedTuple):
    """For each word that can be reached: its fewest steps, and how many ladders have so few."""

    steps: dict[str, int]
    ladders: Counter[str]


def word_graph(words: Iterable[str]) -> Graph:
    graph: Graph = {word: set() for word in words}
    fitting: dict[tuple[str, str], list[str]] = defaultdict(list)
    for word in graph:
        for at in range(len(word)):
            fitting[word[:at], word[at + 1 :]].append(word)
    for group in fitting.values():
        for a, b in itertools.permutations(group, 2):
            graph[a].add(b)
    return graph


def search(graph: Graph, start: str) -> Reach:
    steps, ladders = {start: 0}, Counter([start])
    queue = [start]
    for word in queue:
        for near in graph[word]:
            if near not in steps:
                steps[near] = steps[word] + 1
                queue.append(near)
            if steps[near] == steps[word] + 1:
                ladders[near] += ladders[word]
    return Reach(steps, ladders)


def largest_component(graph: Graph) -> list[str]:
    unseen = set(graph)
    components = []
    while unseen:
        components.append(sorted(search(graph, unseen.pop()).steps))
        unseen.difference_update(components[-1])
    return max(components, key=len)


def is_shortest(graph: Graph, ladder: Sequence[str], start: str, end: str) -> bool:
    return (
        (ladder[0], ladder[-1]) == (start, end)
        and all(after in graph[word] for word, after in itertools.pairwise(ladder))
        and len(ladder) == search(graph, start).steps[end] + 1
    )
