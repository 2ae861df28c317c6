"""Usage: python_loop.py WORDS PAIRS. Prints the time a pair, and the answers, of a Python loop."""

import json
import statistics
import sys
import time
from pathlib import Path

import wordladder


def main() -> None:
    graph = wordladder.Graph(Path(sys.argv[1]).read_text().split())
    ends = Path(sys.argv[2]).read_text().split()
    pairs = list(zip(ends[::2], ends[1::2], strict=True))
    times = []
    for _ in range(3):
        start = time.perf_counter()
        steps = [graph.distance(a, b) for a, b in pairs]
        times.append(time.perf_counter() - start)
    per_pair = statistics.median(times) / len(pairs)
    print(json.dumps({"per_pair": per_pair, "steps": steps}))


if __name__ == "__main__":
    main()
