"""stats, export and batch, checked with NetworkX and Graphviz."""

import collections
import gzip
import io
import itertools
import json
import os
import pty
import random
import resource
import signal
import subprocess
import time
from xml.etree import ElementTree

import networkx as nx
import pytest

CLASSIC = ("--words", "hot,dot,dog,lot,log,cog")
AWKWARD = ["a&", "a<", 'a"', "a\\", "a'", "é&", "=a", "lone", "&lt;"]
SMALL = ("--letters", 3, "--top", 10_000)


def graph_of(words):
    graph = nx.Graph()
    graph.add_nodes_from(words)
    for a, b in itertools.combinations(words, 2):
        if len(a) == len(b) and sum(x != y for x, y in zip(a, b, strict=True)) == 1:
            graph.add_edge(a, b)
    return graph


@pytest.fixture(scope="module")
def small(ladder):
    return graph_of(ladder("words", *SMALL).stdout.split())


def test_stats_agree_with_networkx(ladder, small):
    found = ladder.json("stats", *SMALL, "--diameter", "--distances")
    steps = dict(nx.all_pairs_shortest_path_length(small))
    pairs = collections.Counter(n for a in steps for b, n in steps[a].items() if a < b)
    components = list(nx.connected_components(small))
    assert (found["words"], found["edges"]) == (len(small), small.number_of_edges())
    assert found["components"] == len(components)
    assert found["largest_component"] == max(map(len, components))
    assert found["isolated"] == nx.number_of_isolates(small)
    assert found["first_isolated"] == sorted(nx.isolates(small))[:10]
    assert {small.degree(word) for word in found["best_connected"]} == {found["max_degree"]}
    assert found["max_degree"] == max(degree for _, degree in small.degree)
    assert found["distances"] == {str(n): count for n, count in pairs.items()}
    first, last = found["diameter_ends"]
    assert found["diameter"] == max(pairs) == steps[first][last]


def test_stats_as_text(ladder):
    text = ladder("stats", "--words", "a,b,aa,ab,bb,xyz", "--diameter", "--distances").stdout
    assert "diameter: 2 steps (length 3), from aa to bb" in text
    rows = [line.split() for line in text.splitlines()]
    assert ["2", "3", "2", "1", "3", "0", "ab", "(2)"] in rows
    assert ["1", "3", "█" * 50] in rows


def test_stats_of_nothing(ladder):
    found = ladder.json("stats", "--words", "", "--diameter", "--distances")
    assert (found["words"], found["diameter"], found["distances"]) == (0, 0, {})
    assert "no two words" in ladder("stats", "--words", "", "--diameter", "--distances").stdout


def test_lengths_add_up_with_add_drop(ladder):
    found = ladder.json("stats", "--words", "a,ab,aab,b,xyz", "--moves", "add-drop")
    rows = [(row["letters"], row["edges"], row["components"]) for row in found["by_length"]]
    assert rows == [(1, 0, 1), (2, 2, 0), (3, 1, 1)]
    assert (found["edges"], found["components"]) == (3, 2)


def test_per_word_table_keeps_text_as_text(ladder):
    table = ladder("stats", "--per-word", "--words", "=1,a1,zz").stdout
    assert table.splitlines() == [
        "word\tdegree\tcomponent\tcomponent_size",
        "'=1\t1\t1\t2",
        "a1\t1\t1\t2",
        "zz\t0\t2\t1",
    ]
    assert ladder.json("stats", "--per-word", "--words", "=1")["per_word"] == [
        {"word": "=1", "degree": 0, "component": 1, "component_size": 1}
    ]


def edges_of(graph):
    return set(map(frozenset, graph.edges))


@pytest.mark.parametrize("table", [("words", "--csv"), ("stats", "--per-word", "--csv")], ids=str)
def test_a_table_of_words_reads_back_whole(ladder, tmp_path, table):
    words = sorted(["true", "false", "tree", "0201", "1e05", "=rue", "#rue", "'tis"])
    (tmp_path / "list.json").write_text(json.dumps(words))
    saved = tmp_path / "table.csv"
    ladder(*table, "--dict", tmp_path / "list.json", "--keep-punctuation", "--output", saved)
    assert "'true" in saved.read_text()
    assert ladder.json("words", "--dict", saved, "--keep-punctuation")["words"] == words


def test_exports_read_back(ladder):
    expected = graph_of(AWKWARD)

    def export(form):
        return ladder("export", "--to", form, "--words", ",".join(AWKWARD)).stdout

    listed = nx.parse_edgelist(export("edges").splitlines(), delimiter="\t")
    assert edges_of(listed) == edges_of(expected)
    marked_up = nx.read_graphml(io.StringIO(export("graphml")))
    assert (set(marked_up), edges_of(marked_up)) == (set(expected), edges_of(expected))
    as_json = ladder.json("export", "--words", ",".join(AWKWARD))
    assert edges_of(nx.Graph(as_json["edges"])) == edges_of(expected)

    drawn = subprocess.run(["dot", "-Tsvg"], input=export("dot").encode(), capture_output=True)
    svg = ElementTree.fromstring(drawn.stdout)
    assert sorted(text.text for text in svg.findall(".//{*}text")) == sorted(AWKWARD)
    assert len(svg.findall(".//{*}g[@class='edge']")) == expected.number_of_edges()


def test_a_failed_export_leaves_the_old_file(ladder, tmp_path):
    output = tmp_path / "graph.txt"
    output.write_text("good")

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    assert "cannot write" in ladder.error(
        "export", *SMALL, "--output", output, preexec_fn=small_disk
    )
    assert (output.read_text(), os.listdir(tmp_path)) == ("good", ["graph.txt"])
    (tmp_path / "link").symlink_to(output)
    ladder("export", "--words", "a,b", "--output", tmp_path / "link")
    assert output.read_text() == "a\tb\n"
    assert "cannot write" in ladder.error("export", *SMALL, "--output", tmp_path / "no/folder")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGQUIT, signal.SIGHUP, signal.SIGXCPU])
def test_a_signal_leaves_the_old_file_and_no_draft(ladder, tmp_path, stop):
    words = tmp_path / "words.txt"
    words.write_text("\n".join(chr(0x4E00 + n) for n in range(20_000)))
    output = tmp_path / "graph.txt"
    output.write_text("good")

    def take_the_signal():
        signal.signal(stop, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    command = [ladder.path, "export", "--dict", words, "--output", output]
    with subprocess.Popen(command, preexec_fn=take_the_signal) as process:  # noqa: PLW1509
        while not any(draft.stat().st_size for draft in tmp_path.glob(".ladder-*")):
            assert process.poll() is None
            time.sleep(0.01)
        process.send_signal(stop)
        assert process.wait() == -stop
    assert (output.read_text(), len(os.listdir(tmp_path))) == ("good", 2)


def test_long_work_shows_progress_on_a_terminal(ladder, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("\n".join(map(str, range(100_000, 600_000))))
    reader, terminal = pty.openpty()
    command = [ladder.path, "stats", "--distances", "--dict", words]
    with subprocess.Popen(command, stderr=terminal, env={"TERM": "xterm"}) as process:
        os.close(terminal)
        shown = b""
        while b"%" not in shown:
            shown += os.read(reader, 100)
        process.send_signal(signal.SIGINT)
        try:
            assert process.wait(timeout=60) == -signal.SIGINT
        finally:
            process.kill()
    os.close(reader)


@pytest.mark.parametrize("count", [20, 30_000])
def test_batch_agrees_with_networkx(ladder, small, count):
    dice = random.Random(count)
    words = sorted(small)
    pairs = [dice.choices(words, k=2) for _ in range(count)]
    steps = dict(nx.all_pairs_shortest_path_length(small))
    done = ladder("batch", "-", *SMALL[2:], stdin="".join(f"{a} {b}\n" for a, b in pairs))
    assert done.stdout.splitlines() == [f"{a}\t{b}\t{steps[a].get(b, -1)}" for a, b in pairs]


@pytest.mark.parametrize(
    "encode",
    [
        str.encode,
        lambda text: text.encode("utf-16"),
        lambda text: gzip.compress(text.encode()),
    ],
)
def test_batch_reads_pairs_as_people_save_them(ladder, encode):
    text = '# pairs\r\nHIT,cog\r\n\r\n"hét";"hot"\r\nhot\tzzz\r\n  dog   dog'
    assert ladder("batch", "-", *CLASSIC, stdin=encode(text)).stdout.splitlines() == [
        "hit\tcog\t4",
        "hét\thot\t1",
        "hot\tzzz\t-1",
        "dog\tdog\t0",
    ]


def test_batch_goes_on_past_malformed_lines(ladder):
    text = "hot dot\nhot\n" + "x" * 20_000_000 + " y\na b c\nhot zzz\n"
    done = ladder("batch", "-", *CLASSIC, "--ladders", stdin=text, status=2)
    assert done.stdout == "hot\tdot\t1\thot dot\nhot\tzzz\t-1\t\n"
    assert [f"line {n}:" in done.stderr for n in range(1, 6)] == [False, True, True, True, False]
    done = ladder("batch", "-", *CLASSIC, "--json", stdin="hot\nhot zzz\n", status=2)
    bad, answered = map(json.loads, done.stdout.splitlines())
    assert bad["line"] == 1
    assert answered == {"from": "hot", "to": "zzz", "found": False, "steps": None, "length": 0}


def test_batch_answers_a_pipe_as_it_goes(ladder):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([ladder.path, "batch", "-", "--avoid", "cord"], **pipes) as process:
        for pair, steps in ((b"cold\twarm", b"4"), (b"cord\tcard", b"-1")):
            process.stdin.write(pair + b"\n")
            assert process.stdout.readline() == pair + b"\t" + steps + b"\n"
