"""Usage: networkit_peer.py WORDS PAIRS FEW. Prints NetworKit's times and answers, on one thread.

Loops in Python ask only the first FEW pairs.
"""

import json
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import naive
import networkit as nk


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def graph_of(words: list[str], edges: naive.Graph) -> Any:
    graph = nk.Graph(len(words))
    ids = {word: index for index, word in enumerate(words)}
    for word in words:
        for other in sorted(ids[each] for each in edges[word] if ids[each] < ids[word]):
            graph.addEdge(other, ids[word])
    return graph


def main() -> None:
    nk.setNumberOfThreads(1)
    all_words = Path(sys.argv[1]).read_text().split()
    edges = naive.word_graph(all_words)
    # The pairs lie in the largest component, and tables of that alone are smaller and quicker.
    words = naive.largest_component(edges)
    graph = graph_of(words, edges)
    ids = {word: index for index, word in enumerate(words)}
    ends = [ids[word] for word in Path(sys.argv[2]).read_text().split()]
    firsts, lasts = ends[::2], ends[1::2]
    few = list(zip(firsts, lasts, strict=True))[: int(sys.argv[3])]
    found: dict[str, Any] = {}

    def record(name: str, loop: Callable[[], list[float]], build: float = 0) -> None:
        seconds, steps = timed(loop)
        found[name] = {"seconds": seconds / len(few), "steps": steps, "build": build}

    # A BidirectionalBFS that is used again hangs, so each pair gets a new one.
    search = nk.distance.BidirectionalBFS
    record(
        "BidirectionalBFS", lambda: [search(graph, a, b, False).run().getDistance() for a, b in few]
    )
    build, labels = timed(nk.distance.PrunedLandmarkLabeling(graph).run)
    record("PrunedLandmarkLabeling", lambda: [labels.query(a, b) for a, b in few], build)
    build, table = timed(nk.distance.APSP(graph).run)
    record("APSP", lambda: [table.getDistance(a, b) for a, b in few], build)

    # All the pairs at once, by each way that it offers.
    seconds, steps = timed(lambda: table.getDistances(asarray=True)[firsts, lasts])
    table = None
    bulk = {"APSP": build + seconds}
    build, rows = timed(nk.distance.SPSP(graph, sorted(set(firsts))).run)
    seconds, again = timed(lambda: list(map(rows.getDistance, firsts, lasts)))
    bulk["SPSP"] = build + seconds
    if again != steps.tolist():
        raise SystemExit("benchmark failed: APSP and SPSP disagree")

    whole = graph_of(all_words, edges)
    runs = [
        timed(nk.distance.Diameter(whole, nk.distance.DiameterAlgo.EXACT).run) for _ in range(61)
    ]
    found["bulk"] = {"seconds": bulk, "steps": again}
    found["diameter"] = {
        "seconds": statistics.median(seconds for seconds, _ in runs),
        "steps": runs[0][1].getDiameter()[0],
    }
    print(json.dumps(found))


if __name__ == "__main__":
    main()
