import copy
import pickle
from pathlib import Path

import pytest
from wordladder import Graph

HERE = Path(__file__).parent
COUNTS = {"Hot": 5, "dot": 1, "dog": 1, "lot": 9, "log": 9, "cog": 2, "clog": 0.5}


@pytest.mark.parametrize(
    "make",
    [
        lambda: Graph([]),
        lambda: Graph(["Café", "cafe"], keep_case=True, fold_accents=True),
        lambda: Graph(["KIZ", "İş"], language="tr", fold_accents=True),
        lambda: Graph(COUNTS, moves="anagram,add-drop", top=6),
        lambda: Graph.english(letters=99),
        lambda: Graph.english(letters=3, offensive="allow"),
    ],
)
def test_a_copy_has_the_same_state(make):
    graph = make()
    for twin in (pickle.loads(pickle.dumps(graph)), copy.deepcopy(graph)):
        assert twin.__getstate__() == graph.__getstate__()


def test_a_copy_gives_the_same_answers(english):
    twin = pickle.loads(pickle.dumps(english))
    assert twin.puzzles(5) == english.puzzles(5)
    for ends in [("head", "tail"), ("black", "white"), ("ape", "man")]:
        assert twin.solve(*ends) == english.solve(*ends)
        assert twin.answer(*ends, cost="rarity") == english.answer(*ends, cost="rarity")


def test_format_1_still_opens():
    """The fixture was written by release 0.1.0. Never write it again."""
    plain, counted, graded = pickle.loads((HERE / "format-1.pickle").read_bytes())
    assert list(plain) == ["Cafe", "cafe"]
    assert "Café" in plain
    assert "CAFE" not in plain
    assert counted.moves == ("change", "add-drop")
    assert counted.solve("hit", "clog") == ["hit", "hot", "lot", "log", "clog"]
    assert counted.solve("hit", "cog") == ["hit", "hot", "lot", "log", "cog"]
    assert graded.__getstate__()["levels"][list(graded).index("of")] == 10


def test_a_pickle_of_release_0_2_still_opens():
    """That release wrote the fixture, which has results too. Never write it again."""
    graph, answer, puzzle = pickle.loads((HERE / "format-1-results.pickle").read_bytes())
    assert "KIZ" in graph
    assert answer == graph.answer("kız", "kir")
    assert (puzzle.start, puzzle.steps, puzzle.everyday.steps) == ("black", 7, 8)
    assert "answer=None" in repr(puzzle)


def test_format_2_still_opens():
    """Release 0.3 wrote the fixture. Never write it again."""
    graph = pickle.loads((HERE / "format-2.pickle").read_bytes())
    assert graph.solve("cat", "dog") == ["cat", "cot", "dot", "dog"]  # Children lack "cog".
    assert graph.puzzles(pairs=[("cat", "dog")], clues=True)[0].clues[0] == "It purrs"


@pytest.mark.parametrize("letters", [None, 4])
def test_only_a_graph_that_allows_unfit_words_shows_them(letters):
    words = ["ship", "shit", "shot"]
    for offensive, shown in ((None, []), ("allow", [words])):
        graph = Graph(words, offensive=offensive, letters=letters)
        for twin in (graph, pickle.loads(pickle.dumps(graph))):
            assert [p.answer for p in twin.puzzles(start="ship", end="shot")] == shown


def test_a_copy_keeps_its_language():
    assert "KIZ" in pickle.loads(pickle.dumps(Graph(["kız"], language="tr")))


def test_a_released_pickle_keeps_its_rules_of_spelling():
    """Release 0.1.0 wrote the fixture, with `fold_accents`. Never write it again."""
    graph = pickle.loads((HERE / "format-1-strokes.pickle").read_bytes())
    for twin in (graph, pickle.loads(pickle.dumps(graph))):
        assert list(twin) == ["maly", "mały", "πας", "πασ"]
        assert twin.solve("MAŁY", "maly") == ["mały", "maly"]
        assert twin.solve("πας", "πασ") == ["πας", "πασ"]
        assert twin.answer("πας", "πασ", cost="alphabet").cost == 1
        assert twin.count("πας", "πασ") == 1
        assert twin.neighbors("πας") == ["πασ"]
        assert twin.neighbors("πες") == ["πας"]
        assert twin.hint("πας", "πασ").best.position == 2


def test_a_pickle_names_only_the_public_class():
    stored = pickle.dumps(Graph(["a"]), protocol=2)
    assert stored.count(b"wordladder") == stored.count(b"wordladder\nGraph\n") == 1


def test_a_newer_format_is_refused(monkeypatch):
    monkeypatch.setattr(Graph, "__getstate__", lambda _: {"format": 3})
    with pytest.raises(pickle.UnpicklingError, match="format 3.*upgrade wordladder"):
        pickle.loads(pickle.dumps(Graph([])))


def test_the_dask_example(python):
    lines = python(HERE.parents[1] / "examples/dask_distances.py").splitlines()
    found = dict(map(int, line.split()) for line in lines)
    assert found == Graph.english(letters=3).distance_histogram()
