"""Usage: networkit_peer.py WORDS PAIRS. Prints NetworKit's times and answers, on one thread."""

import json
import statistics
import sys
import time
from pathlib import Path

import naive
import networkit as nk


def main() -> None:
    nk.setNumberOfThreads(1)
    words = Path(sys.argv[1]).read_text().split()
    graph = nk.Graph(len(words))
    ids = {word: index for index, word in enumerate(words)}
    for word, near in naive.word_graph(words).items():
        for other in sorted(ids[each] for each in near if ids[each] < ids[word]):
            graph.addEdge(other, ids[word])
    ends = [ids[word] for word in Path(sys.argv[2]).read_text().split()]
    pairs = list(zip(ends[::2], ends[1::2], strict=True))

    # A BidirectionalBFS that is used again hangs, so each pair gets a new one.
    search = nk.distance.BidirectionalBFS
    start = time.perf_counter()
    steps = [search(graph, a, b, False).run().getDistance() for a, b in pairs]
    per_pair = (time.perf_counter() - start) / len(pairs)

    times = []
    for _ in range(121):
        start = time.perf_counter()
        diameter = nk.distance.Diameter(graph, nk.distance.DiameterAlgo.EXACT).run().getDiameter()
        times.append(time.perf_counter() - start)

    print(
        json.dumps(
            {
                "per_pair": per_pair,
                "steps": [int(step) for step in steps],
                "diameter_seconds": statistics.median(times),
                "diameter": diameter[0],
            }
        )
    )


if __name__ == "__main__":
    main()
