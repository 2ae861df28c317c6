#!/usr/bin/env python3
"""Times `ladder puzzle` as a whole process, and checks its puzzles with a plain search."""

import argparse
import itertools
import json
import string
from collections import Counter
from pathlib import Path
from typing import Any

from measure import race, run_once

LETTERS = 4
STEPS = 5
NUMBER = 1000
FAMILIAR_LEVEL = 35
MOST_SECONDS = 0.25
ENGLISH = Path(__file__).resolve().parent.parent / "data/english.txt"


def neighbors_among(words: set[str]) -> dict[str, set[str]]:
    edits = list(itertools.product(range(LETTERS), string.ascii_lowercase))
    return {
        word: words & {word[:at] + letter + word[at + 1 :] for at, letter in edits} - {word}
        for word in words
    }


def shortest_ladders(near: dict[str, set[str]], start: str) -> Counter[str]:
    """How many lead to each word that is exactly STEPS away."""
    ways, seen = Counter([start]), {start}
    for _ in range(STEPS):
        before, ways = ways, Counter()
        for word, count in before.items():
            for onward in near[word] - seen:
                ways[onward] += count
        seen.update(ways)
    return ways


def verify(puzzles: list[dict[str, Any]], words: set[str]) -> None:
    near = neighbors_among({word for word in words if len(word) == LETTERS})
    levels = {word: int(level) for word, level in map(str.split, ENGLISH.read_text().splitlines())}
    if len({frozenset((puzzle["from"], puzzle["to"])) for puzzle in puzzles}) != NUMBER:
        raise SystemExit(f"there are not {NUMBER} different pairs")
    for puzzle in puzzles:
        ladder = puzzle["ladder"]
        if not (
            (ladder[0], ladder[-1], len(ladder)) == (puzzle["from"], puzzle["to"], STEPS + 1)
            and all(after in near[word] for word, after in itertools.pairwise(ladder))
            and all(levels[word] <= FAMILIAR_LEVEL for word in ladder)
            and shortest_ladders(near, ladder[0])[ladder[-1]] == int(puzzle["count"]) == 1
        ):
            raise SystemExit(f"wrong puzzle: {puzzle}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ladder", type=Path, help="the binary to time")
    parser.add_argument("--runs", type=int, default=11, help="the median of these is given")
    arguments = parser.parse_args()
    binary = arguments.ladder.resolve()

    options = f"puzzle --letters {LETTERS} --steps {STEPS} --unique --number {NUMBER} --seed 1"
    command = [binary, *options.split(), "--json"]
    every_core, one_thread = race(arguments.runs, command, [*command, "--threads", "1"])
    if every_core.output != one_thread.output:
        raise SystemExit("the number of threads changed the puzzles")
    words = set(run_once([binary, "words"]).output.split())
    verify(json.loads(every_core.output)["puzzles"], words)

    met = every_core.seconds < MOST_SECONDS
    print(f"ladder {options}: all {NUMBER:,} puzzles verified")
    print(f"every core  {every_core.seconds:.3f} s")
    print(f"one thread  {one_thread.seconds:.3f} s")
    print(f"target      under {MOST_SECONDS} s: {'met' if met else 'MISSED'}")
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
