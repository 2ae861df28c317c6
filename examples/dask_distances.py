"""Usage: dask_distances.py [SCHEDULER]. Counts pairs of three-letter words by their distance.

With no scheduler's address it starts two workers on this machine.
"""

import sys
from collections import Counter

from distributed import Client, LocalCluster
from wordladder import Graph


def tally(starts: list[str], graph: Graph) -> Counter[int | None]:
    words = list(graph)
    pairs = ((start, end) for start in starts for end in words if start < end)
    return Counter(graph.distances(pairs, threads=1))


def main(client: Client) -> None:
    graph = Graph.english(letters=3)
    words = list(graph)
    [shared] = client.scatter([graph], broadcast=True)  # Each worker unpickles it once.
    tasks = client.map(tally, [words[first::8] for first in range(8)], graph=shared)
    total: Counter[int | None] = sum(client.gather(tasks), Counter())
    for steps in sorted(filter(None, total)):
        print(steps, total[steps])


if __name__ == "__main__":
    if len(sys.argv) > 1:
        with Client(sys.argv[1]) as client:
            main(client)
    else:
        cluster = LocalCluster(n_workers=2, host="127.0.0.1", dashboard_address="127.0.0.1:0")
        with cluster, Client(cluster) as client:
            main(client)
