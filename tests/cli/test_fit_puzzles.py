"""No puzzle shows an unfit word, on any list, and only those at fault are passed over."""

import csv
import io
import itertools
import json
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
FORMS = ["text", "json", "csv", "html"]
DICTIONARY = Path("/usr/share/dict/american-english")
UNFIT = {
    line
    for name in ("offensive", "delicate")
    for line in (ROOT / f"data/{name}.txt").read_text().splitlines()
    if not line.startswith("#")
}
# From tape to ripe is 2 steps by way of an unfit word, and 4 without it.
DETOUR = ["--words", "tape,rape,ripe,tale,tile,rile"]


@pytest.fixture(params=["built-in", "dictionary"])
def words(request):
    return [] if request.param == "built-in" else ["--dict", DICTIONARY]


def shown(text, form):
    """The words that a pack shows. JSON's `ladder` and `everyday` are about the whole list."""
    if form == "json":
        keys = ("from", "to", "answer", "clues")
        text = str([[puzzle.get(key) for key in keys] for puzzle in json.loads(text)["puzzles"]])
    return set(re.findall(r"[a-z]+", text.lower()))


def is_fit(puzzle):
    return UNFIT.isdisjoint(puzzle["answer"])


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("shape", [[], ["--letters", 4]], ids=["default", "drawn"])
def test_a_year_of_puzzles_shows_no_unfit_word(ladder, words, shape, form):
    year = ["--daily", "2027-01-01", "--number", 365, "--clues", "--format", form]
    found = shown(ladder("puzzle", *words, *shape, *year).stdout, form)
    assert len(found) > 1000
    assert found & UNFIT == set()


@pytest.mark.parametrize(
    "choice",
    [
        ["--daily", "2027-01-01"],
        ["--daily", "2027-01-01", "--steps", 4, "--difficulty", "easy"],
        ["--daily", "2023-06-01", "--letters", 3, "--steps", 2],
        ["--seed", 5],
        ["--seed", 5, "--from", "duck", "--steps", 4],
    ],
    ids=str,
)
def test_only_the_puzzles_at_fault_are_replaced(ladder, choice):
    ask = ["puzzle", "--dict", DICTIONARY, *choice, "--number", 200]
    unscreened = ladder.json(*ask, "--offensive", "allow")["puzzles"]
    screened = ladder.json(*ask)["puzzles"]
    assert not all(map(is_fit, unscreened))
    assert all(map(is_fit, screened))
    assert len({frozenset((p["from"], p["to"])) for p in screened}) == 200
    for before, after in zip(unscreened, screened, strict=True):
        assert (after == before) == is_fit(before)
        assert after.get("date") == before.get("date")


def test_a_replaced_day_is_the_same_alone_and_in_a_run(ladder):
    ask = ["puzzle", "--dict", DICTIONARY, "--daily"]
    month = [*ask, "2027-03-01", "--number", 60]
    unscreened = ladder.json(*month, "--offensive", "allow")["puzzles"]
    replaced = [
        after
        for before, after in zip(unscreened, ladder.json(*month)["puzzles"], strict=True)
        if not is_fit(before)
    ]
    assert replaced
    for puzzle in replaced:
        assert ladder.json(*ask, puzzle["date"])["puzzles"] == [puzzle]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("listed", [[], DETOUR], ids=["built-in", "own"])
def test_a_shorter_ladder_that_cannot_be_shown_is_not_mentioned(ladder, listed, form):
    text = ladder("puzzle", *listed, "--from", "tape", "--to", "ripe", "--format", form).stdout
    assert "rape" not in shown(text, form)
    assert not re.search(r"\b2 (steps|is possible)", text)


def test_the_json_still_tells_the_truth_about_the_whole_list(ladder):
    ask = ["puzzle", *DETOUR, "--from", "tape", "--to", "ripe"]
    pack = ladder.json(*ask)
    [puzzle] = pack["puzzles"]
    assert (puzzle["steps"], puzzle["count"], puzzle["ladder"][1]) == (2, "1", "rape")
    assert puzzle["answer"] == ["tape", "tale", "tile", "rile", "ripe"]
    assert (puzzle["fit_steps"], pack["format"]) == (4, 2)
    [row] = csv.DictReader(io.StringIO(ladder(*ask, "--format", "csv").stdout))
    assert (row["steps"], row["ladder"], row["answer"]) == ("2", "", "tape tale tile rile ripe")
    assert ladder.json(*ask, "--offensive", "allow")["puzzles"][0]["answer"][1] == "rape"


def test_a_pair_that_only_unfit_words_join_is_not_set(ladder):
    ask = ["puzzle", *DETOUR, "--avoid", "tile", "--from", "tape", "--to"]
    assert ladder.json(*ask, "ripe", status=1)["rejected"][0]["reason"] == "no_fit_ladder"
    assert ladder.json(*ask, "rape")["puzzles"][0]["answer"] == ["tape", "rape"]


def test_capitals_do_not_make_a_word_fit(ladder):
    ask = ["puzzle", "--words", "Tape,Rape,Ripe", "--keep-case", "--from", "Tape", "--to", "Ripe"]
    assert ladder.json(*ask, status=1)["puzzles"] == []


def test_a_list_of_only_unfit_words_has_no_puzzles(ladder):
    for choice in (["--seed", 1], ["--daily", "2030-01-01"]):
        ask = ["puzzle", "--dict", ROOT / "data/offensive.txt", *choice]
        assert ladder.json(*ask, status=1)["puzzles"] == []


def test_a_year_of_childrens_puzzles_keeps_to_their_words(ladder, childrens_words):
    year = ladder.json("puzzle", "--children", "--daily", "2027-01-01", "--number", 365, "--clues")
    assert (year["format"], year["options"]["children"]) == (2, True)
    for puzzle in year["puzzles"]:
        assert set(puzzle["answer"]) <= childrens_words
        assert puzzle["steps"] == len(puzzle["answer"]) - 1
        assert all(puzzle["clues"])


def test_solve_keeps_to_childrens_words_when_asked(ladder, childrens_words):
    pairs = list(itertools.pairwise(["cold", "warm", "fish", "cake", "nest", "ship"]))
    for options, keeps_to_them in ([], False), (["--children"], True):
        used = {word for pair in pairs for word in ladder.json("solve", *pair, *options)["ladder"]}
        assert (used <= childrens_words) == keeps_to_them


def test_solve_refuses_what_cannot_keep_to_childrens_words(ladder):
    assert "--children" in ladder.error("solve", "cat", "tat", "--children", "--method", "scan")
    refusal = ladder.error("solve", "cat", "bat", "--children", "--via", "tat")
    assert "'tat' is not a word that children know" in refusal


def test_a_list_with_no_childrens_word_keeps_its_counts(ladder, tmp_path):
    (tmp_path / "counts.txt").write_text("qa 5\nqb 3\nrb 1\n")
    options = ["--dict", tmp_path / "counts.txt", "--children", "--cost", "rarity"]
    assert ladder.json("solve", "qa", "qb", *options)["ladder"] == ["qa", "qb"]


@pytest.fixture
def childrens_words():
    return {line.split("\t")[0] for line in (ROOT / "data/children.txt").read_text().splitlines()}
