"""Usage: python_loop.py WORDS PAIRS. Prints the time a pair of a Python loop, and its answers."""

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

    def loop() -> dict[str, object]:
        times = []
        for _ in range(5):
            start = time.perf_counter()
            steps = [graph.distance(a, b) for a, b in pairs]
            times.append(time.perf_counter() - start)
        return {"seconds": statistics.median(times) / len(pairs), "steps": steps}

    searching = loop()
    graph.prepare_distances(threads=1)
    print(json.dumps({"searching": searching, "prepared": loop()}))


if __name__ == "__main__":
    main()
