"""Usage: compare.py NETWORKIT_PYTHON [ROW...]. Prints each ratio, after checking the answers."""

import json
import os
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

import inputs
import naive
import puzzles
import server
import static_site
from measure import Command, named_values, peak_megabytes, race, run_once

BENCH = Path(__file__).resolve().parent
BUILD = BENCH.parent / "build/bench"
LADDER = BUILD / "ladder"
BUILT_GRAPH = BUILD / "bench/bench_built_graph"
MILLION = 1_000_000


def duration(seconds: float) -> str:
    for unit, size in (("s", 1.0), ("ms", 1e-3)):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e6:.3g} µs"


def report(
    work: str, ours: float, peer: str, theirs: float, goal: float, cap: bool = False
) -> None:
    """The ratio is theirs to ours, to reach `goal`. With `cap`, it is the reverse and a limit."""
    ratio = ours / theirs if cap else theirs / ours
    met = ratio <= goal if cap else ratio >= goal
    print(
        f"| {work} | {duration(ours)} | {peer} | {duration(theirs)} "
        f"| {ratio:.1f}× {'as long' if cap else 'faster'} "
        f"| {'at most ' if cap else ''}{goal}×{'' if met else ' MISSED'} |",
        flush=True,
    )


def report_figure(work: str, figure: str, goal: str, met: bool) -> None:
    """A row with no peer."""
    print(f"| {work} | {figure} | | | | {goal}{'' if met else ' MISSED'} |", flush=True)


def report_time(work: str, seconds: float, goal: float) -> None:
    report_figure(work, duration(seconds), f"under {duration(goal)}", seconds < goal)


def report_memory(work: str, command: Command, goal: int) -> None:
    peak = peak_megabytes(command)
    report_figure(work, f"{peak:.0f} MB", f"under {goal} MB", peak < goal)


def agree(ours: object, theirs: object, what: str) -> None:
    if ours != theirs:
        raise SystemExit(f"benchmark failed: the answers differ on {what}")


def stats(words: Path, *options: str, threads: int = 1) -> Command:
    return [LADDER, "stats", "--dict", words, "--json", "--threads", str(threads), *options]


def english() -> list[str]:
    return run_once([LADDER, "words"]).output.split()


@cache
def networkit() -> Any:
    pairs = inputs.pairs(inputs.w5(), MILLION)
    return json.loads(
        run_once([sys.argv[1], BENCH / "networkit_peer.py", inputs.w5(), pairs]).output
    )


def one_shot() -> None:
    words = inputs.knuth()
    times = named_values([BUILD / "bench/bench_one_shot", words, inputs.pairs(words, 500)])
    work = "`ladderLength` on K"
    faster = min("alphabet", "wildcard", key=lambda name: times[name])
    report(
        work, times["ours"], f"the faster of alphabet and wildcard ({faster})", times[faster], 50
    )
    report(work, times["ours"], "bidirectional", times["bidirectional"], 12)


def start_up() -> None:
    ours, empty = race(501, [LADDER, "solve", "cold", "warm"], [BUILD / "bench/bench_empty"])
    agree(ours.output.splitlines()[-1], "4 steps (length 5)", "cold to warm")
    report("`solve cold warm`", ours.seconds, "an empty iostream program", empty.seconds, 4, True)


def all_ladders() -> None:
    words = Path(os.environ.get("LADDER_PUBLIC_LISTS", "")) / "comp6771-english.txt"
    if not words.exists():
        print(f"all_ladders is skipped: LADDER_PUBLIC_LISTS has no {words.name}", file=sys.stderr)
        return
    question = ["atlases", "cabaret", "--all", "--json", "--threads", "1"]
    (ours,) = race(51, [LADDER, "solve", "--dict", words, *question])
    graph = naive.word_graph(word for word in words.read_text().split() if len(word) == 7)
    ladders = {tuple(ladder) for ladder in json.loads(ours.output)["ladders"]}
    right = [ladder for ladder in ladders if naive.is_shortest(graph, ladder, *question[:2])]
    agree(len(right), naive.search(graph, "atlases").ladders["cabaret"], "the ladders")
    report_time(f"`solve atlases cabaret --all`, {len(ladders)} ladders", ours.seconds, 0.05)


def pack() -> None:
    (ours,) = race(11, [LADDER, "puzzle", *puzzles.OPTIONS, "--json", "--threads", "1"])
    puzzles.verify(json.loads(ours.output)["puzzles"], english())
    report_time("`puzzle`, 1,000 with one solution", ours.seconds, 0.25)


def serve() -> None:
    rate, growth = server.measure(LADDER, english())
    report_figure("`serve`", f"{round(rate, -2):,.0f} solves/s", "5,000 solves/s", rate >= 5000)
    report_figure("`serve`, growth of memory", f"{growth} KiB", "under 1 MiB", growth < 1024)


def swarm() -> None:
    words = inputs.dna(MILLION, 12)
    peer: Command = [
        "swarm",
        "-d",
        "1",
        "-n",
        "-t",
        "1",
        "-l",
        os.devnull,
        inputs.as_amplicons(words),
    ]
    ours, theirs = race(5, stats(words), peer)
    sizes = Counter(len(line.split()) for line in theirs.output.splitlines())
    found = json.loads(ours.output)
    # swarm also joins strings by an insertion or deletion, which cannot join two of one length.
    agree(
        (found["components"], found["isolated"], found["largest_component"]),
        (sizes.total(), sizes[1], max(sizes)),
        "components",
    )
    report("`stats` on D1", ours.seconds, "`swarm -d 1 -n -t 1`", theirs.seconds, 10)
    report_memory("`stats` on D1", stats(words), 150)


def batch() -> None:
    pairs = inputs.pairs(inputs.w5(), MILLION)
    (ours,) = race(5, [LADDER, "batch", pairs, "--dict", inputs.w5(), "--threads", "1"])
    steps = [int(line.split()[2]) for line in ours.output.splitlines()]
    agree(steps, networkit()["steps"], "pairs")
    theirs = networkit()["per_pair"] * MILLION
    report(
        "`batch` of a million pairs on W5", ours.seconds, "NetworKit `BidirectionalBFS`", theirs, 25
    )


def python() -> None:
    os.environ["PYTHONPATH"] = str(BUILD / "python")
    pairs = inputs.pairs(inputs.w5(), MILLION)
    ours = json.loads(
        run_once([sys.executable, BENCH / "python_loop.py", inputs.w5(), pairs]).output
    )
    agree(ours["steps"], networkit()["steps"], "pairs")
    theirs = networkit()["per_pair"]
    report("Python `g.distance` on W5", ours["per_pair"], "NetworKit `BidirectionalBFS`", theirs, 3)


def one_ladder() -> None:
    times = named_values([BUILT_GRAPH, inputs.w5(), inputs.pairs(inputs.w5(), 5000), "ladders"])
    report("`any_ladder` on W5", times["ours"], "igraph `get_shortest_path`", times["peer"], 150)


def diameter() -> None:
    ours = named_values([BUILT_GRAPH, inputs.w5(), os.devnull, "diameter"])
    agree(ours["diameter"], networkit()["diameter"], "the diameter")
    theirs = networkit()["diameter_seconds"]
    report("Diameter of W5", ours["ours"], "NetworKit exact `Diameter`", theirs, 3)


def distances() -> None:
    work = "`stats --distances` on W5"
    one, two = race(21, *(stats(inputs.w5(), "--distances", threads=n) for n in (1, 2)))
    theirs = named_values([BUILT_GRAPH, inputs.w5(), os.devnull, "histogram"])
    their_time = theirs.pop("peer")
    agree(json.loads(one.output)["distances"], theirs, "the histogram")
    agree(one.output, two.output, "threads")
    report(work, one.seconds, "igraph `path_length_hist`", their_time, 100)
    report(work + ", two threads", two.seconds, "one thread", one.seconds, 1.6)


def scale() -> None:
    small, large = inputs.dna(MILLION, 12), inputs.dna(10 * MILLION, 14)
    base, one, two = race(7, stats(small), stats(large), stats(large, threads=2))
    agree(one.output, two.output, "threads")
    agree(json.loads(one.output)["words"], 10 * MILLION, "the number of words")
    report("`stats` on D10", one.seconds, "`stats` on D1", base.seconds, 14, True)
    report_memory("`stats` on D10", stats(large), 1500)
    report("`stats` on D10, two threads", two.seconds, "one thread", one.seconds, 1.6)


def site() -> None:
    size, seconds = static_site.first_answer()
    work = "The static site, before its first answer"
    report_figure(work, f"{size / 1e6:.2f} MB gzipped", "at most 1.5 MB", size <= 1.5e6)
    report_time("The static site, from a cached load to that answer", seconds, 0.5)
    ours, native = static_site.solve_seconds(BUILD)
    report("`solve` in WebAssembly", ours, "the same call, native", native, 5, True)


def main() -> None:
    questions = (one_shot, start_up, one_ladder, python, all_ladders, pack, serve, site)
    whole_lists = (batch, diameter, distances, swarm, scale)
    rows = {row.__name__: row for row in questions + whole_lists}
    chosen = sys.argv[2:] or list(rows)
    if not rows.keys() >= set(chosen):
        raise SystemExit(f"choose rows from: {' '.join(rows)}")
    print("| Work | ladder | Beside | Its time | Ratio | Goal |\n|---|---|---|---|---|---|")
    for name in chosen:
        rows[name]()


if __name__ == "__main__":
    main()
