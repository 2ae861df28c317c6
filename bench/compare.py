"""Usage: compare.py NETWORKIT_PYTHON [ROW...]. Prints each ratio, after checking the answers."""

import json
import os
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

import cliffs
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
FEW = 200_000


def duration(seconds: float) -> str:
    for unit, size in (("s", 1.0), ("ms", 1e-3)):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e6:.3g} µs"


def report(
    work: str, ours: float, peer: str, theirs: float, goal: float | None = None, cap: bool = False
) -> None:
    """The ratio is theirs to ours, to reach `goal`. With `cap`, it is the reverse and a limit."""
    ratio = ours / theirs if cap else theirs / ours
    verdict = ""
    if goal is not None:
        met = ratio <= goal if cap else ratio >= goal
        verdict = f"{'at most ' if cap else ''}{goal}×{'' if met else ' MISSED'}"
    print(
        f"| {work} | {duration(ours)} | {peer} | {duration(theirs)} "
        f"| {ratio:.{2 if ratio < 2 else 1}f}× {'as long' if cap else 'as fast'} | {verdict} |",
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
        run_once([sys.argv[1], BENCH / "networkit_peer.py", inputs.w5(), pairs, str(FEW)]).output
    )


def one_shot() -> None:
    words = inputs.knuth()
    times = named_values([BUILD / "bench/bench_one_shot", words, inputs.pairs(words, 500)])
    work = "`ladderLength` on K"
    for peer in ("bidirectional", "wildcard", "alphabet"):
        report(work, times["ours"], f"the usual {peer} solution", times[peer])
    worst = named_values([BUILD / "bench/bench_one_shot_shapes"])
    for kernel, name, goal in (("avx512", "AVX-512", None), ("avx2", "AVX2", 1.8)):
        if kernel in times:
            peer = "its portable search"
            report(f"{work}, {name}", times[kernel], peer, times["hashing"], goal)
            shape = f"`ladderLength` on the worst of 100 shapes, {name}"
            report(shape, worst[kernel], peer, worst[f"{kernel}_hashing"])


def start_up() -> None:
    empties = ([BUILD / "bench" / name] for name in ("bench_empty", "bench_empty_static"))
    solve: Command = [LADDER, "solve"]
    ours, twice, empty, static = race(
        1001, [*solve, "cold", "warm"], [*solve, "black", "white"], *empties
    )
    agree(ours.output.splitlines()[-1], "4 steps (length 5)", "cold to warm")
    agree(twice.output.splitlines()[-1], "7 steps (length 8)", "black to white")
    work, peer = "`solve cold warm`", "an empty iostream program"
    report(work, ours.seconds, peer, empty.seconds, 1.3, True)
    report(work, ours.seconds, "the same, linked as ladder is", static.seconds, None, True)
    work = "`solve black white`, which also finds an everyday ladder"
    report(work, twice.seconds, peer, empty.seconds, None, True)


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


def components() -> None:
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
    ours, plain = race(7, stats(words), [BUILD / "bench/bench_plain_components", words])
    theirs = run_once(peer)
    sizes = Counter(len(line.split()) for line in theirs.output.splitlines())
    found = json.loads(ours.output)
    figures = [found["components"], found["isolated"], found["largest_component"]]
    agree(figures, [int(figure) for figure in plain.output.split()], "components")
    # swarm also looks for insertions and deletions, which cannot join two strings of one length.
    agree(figures, [sizes.total(), sizes[1], max(sizes)], "clusters")
    report("`stats` on D1", ours.seconds, "plain hashing and union-find", plain.seconds)
    report("`stats` on D1", ours.seconds, "`swarm -d 1 -n -t 1`", theirs.seconds, 10)
    report_memory("`stats` on D1", stats(words), 150)


def batch() -> None:
    pairs = inputs.pairs(inputs.w5(), MILLION)
    times = named_values([BUILT_GRAPH, inputs.w5(), pairs, "batch"])
    work = "`Batch` of a million pairs on W5"
    report(work, times["ours"], "a plain search from each first word", times["plain"])
    (ours,) = race(5, [LADDER, "batch", pairs, "--dict", inputs.w5(), "--threads", "1"])
    theirs = networkit()["bulk"]
    agree([int(line.split()[2]) for line in ours.output.splitlines()], theirs["steps"], "pairs")
    for name, seconds in theirs["seconds"].items():
        report("`batch` of the same, file to file", ours.seconds, f"NetworKit `{name}`", seconds)


def python() -> None:
    os.environ["PYTHONPATH"] = str(BUILD / "python")
    pairs = inputs.pairs(inputs.w5(), FEW)
    ours = json.loads(
        run_once([sys.executable, BENCH / "python_loop.py", inputs.w5(), pairs]).output
    )
    for way, name, goal in (
        ("searching", "BidirectionalBFS", 3),
        ("prepared", "BidirectionalBFS", 15),
        ("prepared", "PrunedLandmarkLabeling", None),
        ("prepared", "APSP", None),
    ):
        theirs = networkit()[name]
        agree(ours[way]["steps"], theirs["steps"], "pairs")
        built = f", built in {duration(theirs['build'])}" if theirs["build"] else ""
        work = f"Python `distance` on W5, {way}"
        report(work, ours[way]["seconds"], f"NetworKit `{name}`{built}", theirs["seconds"], goal)


def one_ladder() -> None:
    times = named_values([BUILT_GRAPH, inputs.w5(), inputs.pairs(inputs.w5(), 5000), "ladders"])
    for work, name, goal in (
        ("`any_ladder` on W5", "any_ladder", 5),
        ("`solve` on W5", "solve", 2.5),
        ("`solve` on W5 with counts", "solve_ranked", None),
    ):
        report(work, times[name], "the plain search", times["plain"], goal)


def table() -> None:
    found = named_values([BUILT_GRAPH, inputs.w5(), inputs.pairs(inputs.w5(), MILLION), "table"])
    report_time(f"`prepare_distances` on W5, {found['bytes'] / 1e6:.0f} MB", found["build"], 1)
    report("`distance` on W5, prepared", found["ours"], "the plain search", found["plain"], 40)


def diameter() -> None:
    ours = named_values([BUILT_GRAPH, inputs.w5(), os.devnull, "diameter"])
    theirs = networkit()["diameter"]
    agree(ours["diameter"], theirs["steps"], "the diameter")
    report("Diameter of W5", ours["ours"], "NetworKit exact `Diameter`", theirs["seconds"], 3)


def distances() -> None:
    times = named_values([BUILT_GRAPH, inputs.w5(), os.devnull, "histogram"])
    work = "`distance_histogram` on W5"
    report(work, times["ours"], "a plain search from each word", times["plain"])
    report(work, times["ours"], "igraph `path_length_hist`", times["igraph"], 100)
    report(work + ", two threads", times["ours_two_threads"], "one thread", times["ours"])
    one, two = race(101, *(stats(inputs.w5(), "--distances", threads=n) for n in (1, 2)))
    agree(one.output, two.output, "threads")
    report("`stats --distances` on W5, two threads", two.seconds, "one thread", one.seconds, 1.75)


def unlisted() -> None:
    options = ["--moves", cliffs.ALL_MOVES, "--threads", "1"]
    for count in (10_000, 100_000):
        right, wrong = cliffs.pairs_and_typos(english(), count)
        command: Command = [LADDER, "batch", *options]
        listed, typos = race(3, [*command, right], [*command, wrong])
        for line in typos.output.splitlines()[:: count // 10]:
            start, end, steps = line.split()
            alone = subprocess.run(
                [str(LADDER), "solve", start, end, "--json", *options],
                capture_output=True,
                check=False,
            )
            agree(int(steps), json.loads(alone.stdout)["length"] - 1, line)
        work = f"`batch` of {count:,} unlisted first words, all moves"
        report(work, typos.seconds, "listed ones", listed.seconds, 5, True)


def patterns() -> None:
    runs = race(11, *(stats(cliffs.huge_patterns(size), "--diameter") for size in (2000, 20_000)))
    agree([json.loads(run.output)["diameter"] for run in runs], [2, 2], "the diameter")
    work = "`stats --diameter`, five patterns of 20,000 words"
    report(work, runs[1].seconds, "a tenth of the words", runs[0].seconds, 14, True)

    # Ends two steps apart have two ladders, so every such pair must be ruled out first.
    lists = [cliffs.huge_patterns(size) for size in (2000, 20_000)]
    options = ["--unique", "--number", "10", "--seed", "1", "--json", "--threads", "1"]
    puzzle: Command = [LADDER, "puzzle", *options, "--dict"]
    runs = race(11, *([*puzzle, words] for words in lists))
    for run, words in zip(runs, lists, strict=True):
        agree(cliffs.one_step_puzzles(json.loads(run.output)["puzzles"], words), 10, "the puzzles")
    work = "`puzzle --unique`, the same words"
    report(work, runs[1].seconds, "a tenth of the words", runs[0].seconds, 14, True)


def crowd() -> None:
    crowds = {
        "4 slow ones": [server.LARGEST_LOCK] * 4,
        "200 slow ones": [server.LARGEST_LOCK] * 200,
        "200 about the whole list": server.WHOLE_LIST_QUESTIONS * 40,
    }
    for name, questions in crowds.items():
        wait, stop = server.behind_slow_questions(LADDER, questions)
        report_time(f"`serve`, a quick question behind {name}", wait, 0.5)
        report_time(f"`serve`, stopping with {name}", stop, 1)


def scale() -> None:
    small, large = inputs.dna(MILLION, 12), inputs.dna(10 * MILLION, 14)
    base, one, two = race(5, stats(small), stats(large), stats(large, threads=2))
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
    questions = (one_shot, start_up, one_ladder, table, python, all_ladders, pack, serve, crowd)
    whole_lists = (batch, unlisted, diameter, patterns, distances, components, scale)
    rows = {row.__name__: row for row in (*questions, *whole_lists, site)}
    chosen = sys.argv[2:] or list(rows)
    if not rows.keys() >= set(chosen):
        raise SystemExit(f"choose rows from: {' '.join(rows)}")
    print("| Work | ladder | Beside | Its time | Ratio | Goal |\n|---|---|---|---|---|---|")
    for name in chosen:
        rows[name]()


if __name__ == "__main__":
    main()
