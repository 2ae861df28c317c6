"""The pack of puzzles that is timed, and its check."""

from pathlib import Path
from typing import Any

import naive

LETTERS = 4
STEPS = 5
NUMBER = 1000
FAMILIAR_LEVEL = 35
OPTIONS = f"--letters {LETTERS} --steps {STEPS} --unique --number {NUMBER} --seed 1".split()
ENGLISH = Path(__file__).resolve().parent.parent / "data/english.txt"


def verify(puzzles: list[dict[str, Any]], words: list[str]) -> None:
    graph = naive.word_graph(word for word in words if len(word) == LETTERS)
    levels = {
        word: int(level) for word, level, *_ in map(str.split, ENGLISH.read_text().splitlines())
    }
    if len({frozenset((puzzle["from"], puzzle["to"])) for puzzle in puzzles}) != NUMBER:
        raise SystemExit(f"benchmark failed: there are not {NUMBER} different pairs")
    for puzzle in puzzles:
        start, end, ladder = puzzle["from"], puzzle["to"], puzzle["ladder"]
        if not (
            naive.is_shortest(graph, ladder, start, end)
            and len(ladder) == STEPS + 1
            and all(levels[word] <= FAMILIAR_LEVEL for word in ladder)
            and naive.search(graph, start).ladders[end] == int(puzzle["count"]) == 1
        ):
            raise SystemExit(f"benchmark failed: a wrong puzzle, {puzzle}")
