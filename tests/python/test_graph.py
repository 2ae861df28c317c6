"""The package's answers, against NetworkX and the command."""

import datetime
import gc
import itertools
import math
import random
from collections import Counter

import networkx
import pytest
from wordladder import Answer, Gap, Graph, Hint, Lock, WordListWarning, leetcode

TEXTBOOK = ["hot", "dot", "dog", "lot", "log", "cog"]


@pytest.mark.parametrize("seed", range(5))
def test_agrees_with_networkx(seed):
    words = random.Random(seed).sample(list(map("".join, itertools.product("abcé", repeat=4))), 45)
    expected = networkx.Graph()
    expected.add_nodes_from(words)
    expected.add_edges_from(
        (a, b) for a, b in itertools.combinations(words, 2) if sum(map(str.__ne__, a, b)) == 1
    )
    steps = dict(networkx.all_pairs_shortest_path_length(expected))
    pairs = list(itertools.combinations(words, 2))
    distances = [steps[a].get(b) for a, b in pairs]

    graph = Graph(iter(words))
    assert list(graph) == sorted(words)
    assert networkx.utils.graphs_equal(graph.to_networkx(), expected)
    assert [graph.distance(a, b) for a, b in pairs] == distances
    assert graph.distances(iter(pairs), threads=2) == distances
    assert graph.distance_histogram() == Counter(filter(None, distances))
    assert len(graph.hardest_ladder()) - 1 == max(filter(None, distances))
    assert graph.neighbors(words[0]) == sorted(expected[words[0]])
    for (a, b), some in zip(pairs[:200], graph.any_ladders(pairs[:200]), strict=True):
        every = sorted(networkx.all_shortest_paths(expected, a, b)) if b in steps[a] else []
        assert list(graph.ladders(a, b)) == every
        assert graph.count(a, b) == len(every)
        assert graph.solve(a, b) == (every[0] if every else None)
        assert some in (every or [None])

    found = graph.statistics()
    assert found.edges == found.by_length[4].edges == expected.number_of_edges()
    assert found.components == networkx.number_connected_components(expected)
    assert found.isolated == networkx.number_of_isolates(expected)


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({}, []),
        ({"moves": ["change", "add-drop"]}, ["--moves", "change,add-drop"]),
        ({"top": 5000}, ["--top", 5000]),
        ({"offensive": "allow"}, ["--offensive", "allow"]),
    ],
)
def test_agrees_with_the_command(ladder, options, flags):
    graph = Graph.english(**options)
    assert list(graph) == ladder.json("words", *flags)["words"]
    expected = ladder.json("solve", "head", "tail", "--via", "bell", "--cost", "rarity", *flags)
    answer = graph.answer("head", "tail", via=["bell"], cost="rarity")
    assert (answer.ladder, answer.cost) == (expected["ladder"], expected["cost"])


def test_languages_count_columns_and_affix_files(tmp_path):
    (tmp_path / "a.csv").write_text("word,count,seen\nKIZ,1,9\nKİR,2,3\n", encoding="utf-8")
    graph = Graph.load(tmp_path / "a.csv", language="tr", count_column="seen", top=1)
    assert list(graph) == ["kız"]
    (tmp_path / "a.dic").write_bytes("1\nčaj/A\n".encode("iso8859-2"))
    (tmp_path / "a.aff").write_text("SET ISO8859-2\n")
    with pytest.warns(UserWarning, match="stems"):
        assert list(Graph.load(tmp_path / "a.dic")) == ["čaj"]
    assert Graph(["=a", "=b"]).export(csv=True) == "from,to\r\n'=a,'=b\r\n"
    with pytest.raises(ValueError, match="language="):
        Graph([], language="turkish")


def test_constraints_reach_every_question():
    graph = Graph(TEXTBOOK)
    limits = {"avoid": {"dot"}, "any_end": True}
    only = ["hit", "hot", "lot", "log", "fog"]
    assert graph.distance("hit", "fog") is None
    assert graph.distance("hit", "fog", **limits) == 4
    assert graph.solve("hit", "fog", **limits) == only
    assert graph.count("hit", "fog", **limits) == 1
    assert list(graph.ladders("hit", "fog", **limits)) == [only]
    assert graph.distances([("hit", "fog"), ["hit", "dot"]], **limits) == [4, None]
    assert graph.any_ladders([("hit", "fog")], **limits) == [only]
    assert graph.hint("hot", "fog", **limits).next == ["lot"]
    assert graph.hint("hot", "fog").gap.reason == "end_not_in_list"
    assert graph.check(only, **limits)
    assert not graph.check(only)
    assert graph.check(["hot", "dot"], **limits).reason == "avoided"
    assert graph.answer("hit", "cog", avoid=["dot", "lot"]).gap == Gap(
        "not_connected", "hit", "cog", 2, 3
    )


@pytest.mark.filterwarnings("error")
def test_puzzles(english):
    made = english.puzzles(3, letters=5, steps=4, seed=9, unique=True)
    assert [(len(p.start), english.distance(p.start, p.end)) for p in made] == [(5, 4)] * 3
    assert [list(english.ladders(p.start, p.end)) for p in made] == [[p.ladder] for p in made]
    assert made != english.puzzles(3, letters=5, steps=4, seed=10, unique=True)
    assert english.puzzles(grade="easy", steps=3)[0].grade == "easy"

    ends = {"start": "cold", "end": "warm"}
    assert english.puzzles(5, **ends)[0].count == 6
    assert english.puzzles(**ends, exclude=[("warm", "cold")]) == []
    for narrow in ({"level": 10}, {"familiar": 3000}):
        assert (
            0
            < len(english.puzzles(999, start="cold", steps=3, **narrow))
            < len(english.puzzles(999, start="cold", steps=3))
        )

    today, tomorrow = english.puzzles(2, daily="2028-02-28")
    assert today.date == datetime.date(2028, 2, 28)
    assert english.puzzles(daily=datetime.date(2028, 2, 29)) == [tomorrow]


def test_words_are_taken_whole():
    graph = Graph(["a,b", "a b", "a\tb"])
    assert graph.neighbors("a\tb", avoid=["a,b"]) == ["a b"]
    assert graph.check(["a,b"]).steps == 0


def test_results_equal_those_made_with_the_first_releases_fields():
    graph = Graph(TEXTBOOK)
    assert graph.hint("dog", "cog") == Hint(1, ["cog"], None)
    answer = graph.answer("hot", "cogg")
    assert answer == Answer(None, None, answer.gap)


def test_an_explanation_has_the_commands_forms(ladder, tmp_path):
    explanation = Graph(TEXTBOOK).explain("hit", "cog", avoid=iter(["dot"]), method="scan")
    command = [
        "explain",
        "hit",
        "cog",
        "--words",
        ",".join(TEXTBOOK),
        "--avoid=dot",
        "--method=scan",
    ]
    assert explanation.text() == ladder(*command).stdout
    ladder(*command, "--html", tmp_path / "lesson.html")
    assert explanation.html() == (tmp_path / "lesson.html").read_text(encoding="utf-8")


def test_a_locks_ladders_are_lazy():
    assert Lock().count("444444") == math.factorial(24) // math.factorial(4) ** 6
    assert next(Lock().ladders("444444"))[:2] == ["000000", "000001"]


def test_the_judges_functions():
    assert leetcode.ladderLength("hit", "cog", TEXTBOOK) == 5
    assert leetcode.ladderLength("hit", "COG", set(TEXTBOOK)) == 0
    assert leetcode.findLadders("hit", "cog", TEXTBOOK) == list(
        Graph(TEXTBOOK).ladders("hit", "cog")
    )
    assert leetcode.openLock(["0201", "0101", "0102", "1212", "2002"], "0202") == 6
    assert leetcode.openLock(["0000"], "8888") == -1
    assert leetcode.minMutation("AACC", "AAGT", ["AACT", "AAGT"]) == 2


def test_list_options():
    assert Graph(dict.fromkeys(TEXTBOOK, 9) | {"dot": 1}).solve("hit", "cog")[2] == "lot"
    assert list(Graph(["b", "c", "a"], top=2)) == ["b", "c"]
    assert list(Graph({"a": 1, "bb": 3, "c": 2}, top=2, letters=1)) == ["c"]
    assert list(Graph(["Café"], fold_accents=True)) == ["cafe"]
    assert list(Graph(["Café"], keep_case=True)) == ["Café"]
    assert list(Graph(["shit", "ship"], offensive="block")) == ["ship"]
    assert [word for word in ("", "a\nb", None) if word in Graph(["a"])] == []
    assert [word in Graph(["a"]) for word in ("A", "b", "", 1)] == [True, False, False, False]
    assert Graph([]).hardest_ladder() is None


def test_counts_are_exact_and_ladders_lazy():
    graph = Graph(map("".join, itertools.product("ab", repeat=14)))
    assert graph.count("a" * 14, "b" * 14) == math.factorial(14)
    ladders = graph.ladders("a" * 14, "b" * 14)
    del graph
    gc.collect()
    assert next(ladders) == ["a" * (14 - n) + "b" * n for n in range(15)]


def test_a_count_of_more_digits_than_int_will_parse():
    # A chain of squares, each crossed in two ways. They use the first two letters and the last
    # two in turn, so that there is no short cut.
    squares = 14_400
    word, words = ["a"] * 4, []
    for square in range(squares):
        first, letter = square % 2 * 2, chr(0x4E00 + square)
        for changed in ([first], [first + 1], [first, first + 1]):
            words.append("".join(letter if at in changed else word[at] for at in range(4)))
        word = list(words[-1])
    assert Graph(words).count("aaaa", words[-1]) == 2**squares


def test_load(tmp_path, monkeypatch):
    path = tmp_path / "wörter.csv"
    path.write_bytes("rank,name\n1,Café\n2,it's\n3,cold\n".encode("utf-16-le"))
    how = {"format": "csv", "column": 2, "encoding": "utf-16le"}
    with pytest.warns(WordListWarning, match="it's"):
        assert list(Graph.load(path, **how)) == ["café", "cold"]
    with pytest.warns(WordListWarning):
        found = Graph.load(str(path), skip_capitalized=True, keep_punctuation=True, **how)
    assert list(found) == ["cold", "it's"]

    monkeypatch.chdir(tmp_path)
    (tmp_path / "-").write_text("cold\n")
    assert list(Graph.load("-")) == ["cold"]
    with pytest.raises(FileNotFoundError):
        Graph.load("absent")
    with pytest.raises(OSError, match=tmp_path.name):
        Graph.load(tmp_path)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        ("Graph('cold')", TypeError, "words must be a list"),
        ("Graph(b'cold')", TypeError, "words must be a list"),
        ("Graph(None)", TypeError, "words must be a list"),
        ("Graph([b'cold'])", TypeError, "str, not bytes"),
        ("Graph({'cold': '12'})", TypeError, "must be a number"),
        ("Graph({'cold': math.nan})", ValueError, "finite"),
        ("Graph(['cold\\n'])", ValueError, "line break"),
        ("Graph([''])", ValueError, "empty"),
        ("Graph(['\\ud800'])", UnicodeError, "surrogate"),
        ("Graph([], moves='jump')", ValueError, "jump"),
        ("Graph([], moves=[])", ValueError, "move"),
        ("Graph([], top=-1)", ValueError, "top= cannot be '-1'"),
        ("Graph([], letters=2.5)", TypeError, "letters must be an int"),
        ("Graph([], offensive=True)", ValueError, "block or allow"),
        ("g.puzzles(grade=1)", ValueError, "grade= cannot be '1'"),
        ("g.distance('hit', None)", TypeError, "str, not NoneType"),
        ("g.distance('hit', 'cog', avoid='dot')", TypeError, "avoid must be a list"),
        ("g.ladders('hit', 'cog', avoid='dot')", TypeError, "avoid must be a list"),
        ("g.solve('hit', 'cog', via='dot')", TypeError, "via must be a list"),
        ("g.solve('hit', 'cog', cost='time')", ValueError, "steps, rarity"),
        ("g.solve('hit', 'cog', cost='rarity')", ValueError, "rarity"),
        ("g.distances(('at', 'it'))", TypeError, "pairs must be"),
        ("g.distances([{'hot', 'cog'}])", TypeError, "pairs must be"),
        ("g.distances([('hot', 'dot', 'dog')])", ValueError, "not a pair"),
        ("g.distances([], avoid='dot')", TypeError, "avoid must be a list"),
        ("g.check('hot')", TypeError, "ladder must be a list"),
        ("g.check([])", ValueError, "ladder="),
        ("g.puzzles(exclude=('at', 'it'))", TypeError, "pairs must be"),
        ("g.puzzles(seed=-1)", ValueError, "seed= cannot be '-1'"),
        ("g.puzzles(grade='tough')", ValueError, "tough"),
        ("g.puzzles(daily='2026-02-30')", ValueError, "2026-02-30"),
        ("g.statistics(threads=0)", ValueError, "threads= cannot be '0'"),
        ("g.distance('hit', 'cog', any_end='no')", TypeError, "any_end must be True or False"),
        ("g.puzzles(unique='yes')", TypeError, "unique must be True or False, not str"),
        ("Graph([], keep_case=[])", TypeError, "keep_case must be True or False"),
        ("g.solve('hit', 'cog', method='scan', any_end=True)", ValueError, "'scan'.*any_end=True"),
        ("g.export('png')", ValueError, "format= cannot be 'png'"),
        ("Lock('0001')", TypeError, "avoid must be a list"),
        ("Lock().solve(202)", TypeError, "target must be a str"),
        ("Lock().solve('12a')", ValueError, "digits"),
        ("leetcode.ladderLength('cafe', 'café', [])", ValueError, "not ASCII"),
        ("leetcode.minMutation('A', 'C', 'C')", TypeError, "bank must be a list"),
    ],
)
def test_bad_input_is_refused(call, error, message):
    graph = Graph(TEXTBOOK)
    with pytest.raises(error, match=message):
        eval(call, globals(), {"g": graph})
    assert graph.distance("hit", "cog") == 4


def test_prepared_distances_are_the_same_distances():
    words = ["hot", "dot", "dog", "lot", "log", "cog", "elk"]
    plain, prepared = Graph(words), Graph(words)
    assert prepared.prepare_distances() > 0
    for start in [*words, "hit"]:
        for end in words:
            assert prepared.distance(start, end) == plain.distance(start, end)
    assert prepared.distance("hot", "cog", avoid=["dot", "lot"]) is None


def test_a_setters_files_may_be_paths(tmp_path):
    graph = Graph(["hit", "hot", "dot", "dog", "cog"])
    pairs, ends = tmp_path / "pairs.csv", tmp_path / "ends.txt"
    pairs.write_text("from,to\nhit,cog\nhit,hat\nhot,dog\n")
    ends.write_text("hit\ndot\ncog\n")
    with pytest.warns(WordListWarning, match="pair 2, hit → hat, cannot be set"):
        assert [puzzle.steps for puzzle in graph.puzzles(pairs=pairs)] == [4, 2]
    drawn = graph.puzzles(9, ends=str(ends), steps=(2, 4), exclude=pairs)
    assert sorted(sorted((p.start, p.end)) for p in drawn) == [["cog", "dot"], ["dot", "hit"]]
    with pytest.raises(FileNotFoundError):
        graph.pack(pairs=tmp_path / "missing")
