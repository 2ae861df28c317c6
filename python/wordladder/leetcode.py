"""The judges' four problems, under the judges' own names.

Words are ASCII, and are taken as given: no case is folded and no entry skipped.
"""
# ruff: noqa: N802, N803

from collections.abc import Iterable

from . import _core

__all__ = ["findLadders", "ladderLength", "minMutation", "openLock"]


def ladderLength(beginWord: str, endWord: str, wordList: Iterable[str]) -> int:
    """Problem 127: the words in a shortest ladder; 0 if there is none or the end is not listed."""
    return _core.ladder_length(beginWord, endWord, wordList, "wordList")


def findLadders(beginWord: str, endWord: str, wordList: Iterable[str]) -> list[list[str]]:
    """Problem 126: every shortest ladder, in order."""
    return _core.find_ladders(beginWord, endWord, wordList, "wordList")


def openLock(deadends: Iterable[str], target: str) -> int:
    """Problem 752: the fewest turns from all zeros to `target`, or -1."""
    return _core.open_lock(deadends, target)


def minMutation(startGene: str, endGene: str, bank: Iterable[str]) -> int:
    """Problem 433: the fewest mutations, or -1."""
    return _core.min_mutation(startGene, endGene, bank, "bank")
