"""The built-in list and its meanings, as scripts/make-english leaves them in data/."""

import re
from pathlib import Path

import pytest

DATA = Path(__file__).resolve().parents[2] / "data"


def words_of(name):
    lines = (DATA / name).read_text().splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


@pytest.fixture(scope="module")
def rows():
    lines = map(str.split, (DATA / "english.txt").read_text().splitlines())
    return {word: (int(level), marks) for word, level, _, marks in lines}


@pytest.fixture(scope="module")
def familiar(rows):
    return {word for word, (level, _) in rows.items() if level <= 35}


@pytest.fixture(scope="module")
def meanings():
    return dict(line.split("\t") for line in (DATA / "meanings.txt").read_text().splitlines())


def test_everyday_words_are_listed_and_junk_is_not(ladder):
    listed = set(ladder("words").stdout.split())
    wanted = (
        "app wifi yay bro carb admin mown sawn shorn snuck maths caddy donut tech intro hewn gaol "
        "loch a i nth hmm"
    )
    assert set(wanted.split()) - listed == set()
    junk = "mkay psia kcal mong kb cs b didn tellin calfs"
    assert listed & set(junk.split()) == set()


def test_familiar_words_are_those_that_people_know(rows, familiar):
    assert {level for level, _ in rows.values()} == {10, 20, 35, 40, 50, 55, 60, 70}
    assert familiar >= {"oats", "yeah", "cola"}
    strange = "saki hes shes geed gybed sades nuder hided muter vasts"
    assert set(strange.split()) <= rows.keys() - familiar


def test_the_list_was_remade_after_its_exceptions_changed(rows, familiar):
    ends = {word for word, (_, marks) in rows.items() if "e" in marks}
    unshown = words_of("offensive.txt") | words_of("delicate.txt")
    assert words_of("exceptions/added.txt") <= rows.keys()
    assert not words_of("exceptions/removed.txt") & rows.keys()
    assert words_of("exceptions/familiar.txt") <= familiar
    assert words_of("exceptions/unfamiliar.txt") <= rows.keys() - familiar
    assert ends <= familiar - unshown - words_of("exceptions/poor-ends.txt")


def test_meanings_are_short_and_give_nothing_away(rows, meanings):
    unshown = words_of("offensive.txt") | words_of("delicate.txt")
    assert list(meanings) == sorted(meanings)
    assert meanings.keys() <= rows.keys() - unshown
    for word, meaning in meanings.items():
        assert word not in meaning.lower()
        assert len(meaning) <= 100
        assert unshown.isdisjoint(re.findall("[a-z]+", meaning.lower())), word


@pytest.mark.parametrize(
    ("word", "giveaway"),
    [("cline", "geneticist"), ("baker", "bake"), ("took", "take"), ("mice", "mouse")],
)
def test_a_meaning_has_no_person_and_no_form_of_its_word(meanings, word, giveaway):
    assert giveaway not in meanings.get(word, "")
