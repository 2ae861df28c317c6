"""solve, lock, neighbors and words, as a user runs them."""

import itertools

import pytest

CLASSIC = ("--words", "hot,dot,dog,lot,log,cog")
METHODS = ["auto", "exhaustive", "scan", "alphabet", "wildcard", "bidirectional"]

# Mistakes that solvers commonly make: from, to, the list, steps, shortest ladders.
PITFALLS = {
    "alphabet stops short of z": ("tap", "zip", "zap,zip", 2, 1),
    "first found is not shortest": ("cat", "cot", "bat,bot,cot", 1, 1),
    "cycle with no way out": ("cat", "dog", "bat,hat,dog", None, 0),
    "first step gets no closer": ("aa", "cc", "ag,tg,tc,cc", 4, 1),
    "start is listed too": ("cat", "cot", "cat,cot", 1, 1),
    "two letters at once": ("cat", "dog", "cot,dog", None, 0),
    "two equally short": ("cat", "dog", "cot,cog,dot,dog", 3, 2),
    "one-letter words": ("a", "c", "a,b,c", 1, 1),
    "end is not listed": ("hit", "cog", "hot,dot,dog,lot,log", None, 0),
    "classic": ("hit", "cog", "hot,dot,dog,lot,log,cog", 4, 2),
    "empty list": ("hit", "cog", "", None, 0),
    "shared middle word": ("red", "tax", "ted,tex,red,tax,tad,den,rex,pee", 3, 3),
    "star in a word": ("hit", "cot", "h*t,*ot,cot", None, 0),
    "equal unlisted ends": ("zzz", "zzz", "", 0, 1),
}


@pytest.mark.parametrize("pitfall", PITFALLS)
def test_pitfalls(ladder, pitfall):
    start, end, words, steps, count = PITFALLS[pitfall]
    question = ("solve", start, end, "--words", words)
    status = 1 if steps is None else 0
    for method in METHODS:
        answer = ladder.json(*question, "--method", method, status=status)
        assert (answer["steps"], answer["length"]) == (steps, len(answer["ladder"]))
    answer = ladder.json(*question, "--all", status=status)
    assert (answer["count"], len(answer["ladders"])) == (str(count), count)


def test_text_shows_each_change_the_steps_and_the_length(ladder):
    done = ladder("solve", "HIT", "cog", *CLASSIC, "--count")
    assert done.stdout.splitlines() == [
        "hit",
        "hot   i → o",
        "dot   h → d",
        "dog   t → g",
        "cog   d → c",
        "4 steps (length 5)",
        "2 shortest ladders",
    ]
    assert "'hit' is not in the list" in done.stderr


def test_text_shows_the_other_moves(ladder):
    moves = ("--moves", "add-drop,anagram")
    done = ladder("solve", "at", "ac", "--words", "at,cat,act,ac", *moves, "--via", "cat")
    assert done.stdout.splitlines()[:4] == ["at", "cat   + c", "act   anagram", "ac    - t"]


def test_json_has_the_fixed_keys(ladder):
    assert ladder.json("solve", "hit", "cog", *CLASSIC) == {
        "from": "hit",
        "to": "cog",
        "found": True,
        "steps": 4,
        "length": 5,
        "ladder": ["hit", "hot", "dot", "dog", "cog"],
    }


@pytest.mark.parametrize(
    ("question", "reason", "help_text"),
    [
        (("cold", "cold", "--avoid", "COLD"), "end_avoided", "'cold' is one of the words to avoid"),
        (("cold", "warmer"), "different_lengths", "add-drop"),
        (("cold", "wram"), "end_not_in_list", "Did you mean warm"),
        (("cold", "shit"), "end_not_in_list", "--offensive allow"),
        (("cold", "wold", "--top", "100"), "end_not_in_list", "--top cut it"),
        (("hot", "ink", "--words", "hot,dot,ink"), "not_connected", "an island of 2 words"),
        (("cold", "warm", "--via", "qqqq"), "end_not_in_list", "The leg from cold to qqqq"),
    ],
)
def test_a_no_says_why(ladder, question, reason, help_text):
    answer = ladder.json("solve", *question, status=1)
    assert (answer["found"], answer["steps"], answer["length"]) == (False, None, 0)
    assert (answer["reason"], answer["ladder"]) == (reason, [])
    assert help_text in ladder("solve", *question, status=1).stdout


def test_familiar_words_win_ties_and_rarity_buys_extra_steps(ladder, tmp_path):
    counts = tmp_path / "counts.txt"
    counts.write_text("aa 9\nbb 9\nab 1\nba 2\nca 9\ncb 9\n")
    question = ("solve", "aa", "bb", "--dict", counts)
    assert ladder.json(*question)["ladder"] == ["aa", "ba", "bb"]
    friendly = ladder.json(*question, "--cost", "rarity")
    assert (friendly["ladder"], friendly["cost"]) == (["aa", "ca", "cb", "bb"], 3)


def test_constraints(ladder, tmp_path):
    avoid = tmp_path / "avoid.txt"
    avoid.write_bytes("DOT\r\n".encode("utf-16"))
    question = ("solve", "hit", "cog", *CLASSIC)
    assert "lot" in ladder.json(*question, "--avoid-file", avoid)["ladder"]
    avoid.write_text("")
    assert "dot" in ladder.json(*question, "--avoid-file", avoid)["ladder"]
    assert ladder.json("solve", "hit", "fog", *CLASSIC, "--any-end")["steps"] == 4
    assert "repeats 'hot'" in ladder("solve", "hit", "hot", *CLASSIC, "--via", "dot").stderr


def test_lists_lazily(ladder):
    words, word = [], ["a"] * 130
    for at, pair in itertools.product(range(0, 130, 2), ("ab", "ba", "bb")):
        word[at : at + 2] = pair
        words.append("".join(word))
    question = ("solve", "a" * 130, "b" * 130, "--words", ",".join(words), "--all", "--limit", 10)
    answer = ladder.json(*question)
    assert (answer["count"], answer["truncated"]) == (str(2**65), True)
    assert answer["ladders"] == sorted(answer["ladders"])
    assert len(answer["ladders"]) == 10
    assert len(ladder(*question).stdout.splitlines()) == 12
    assert not ladder.json("solve", "hit", "cog", *CLASSIC, "--all", "--limit", 2)["truncated"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--method", "scan", "--count"), "--count"),
        (("--method", "scan", "--moves", "anagram"), "--moves"),
        (("--method", "scan", "--cost", "alphabet"), "--cost"),
        (("--method", "exhaustive"), "exhaustive"),
        (("--all", "--via", "cord"), "--via"),
        (("--count", "--cost", "rarity"), "--cost"),
        (("--limit", "3"), "add --all"),
        (("--cost", "rarity", "--words", "warm"), "no counts"),
        (("--cost", "alphabet", "--moves", "change,anagram"), "change move alone"),
        (("--moves", "swap"), "'swap' is not a move"),
    ],
)
def test_options_that_do_not_combine_are_refused(ladder, options, cause):
    assert cause in ladder.error("solve", "cold", "warm", *options)


def test_lock(ladder):
    assert ladder.json("lock", "0202", "--avoid", "0201,0101,0102,1212,2002")["steps"] == 6
    assert ladder.json("lock", "0009")["ladder"] == ["0000", "0009"]
    both = ladder.json("lock", "11", "--start", "22", "--all")["ladders"]
    assert both == [["22", "12", "11"], ["22", "21", "11"]]
    assert ladder.json("lock", "55555555")["steps"] == 40
    assert ladder.json("lock", "11111111", "--count")["count"] == "40320"
    assert ladder.json("lock", "11", "--avoid", "00", status=1)["reason"] == "end_avoided"
    for walls in ("01,09,10,90", "54,56,45,65"):
        assert ladder.json("lock", "55", "--avoid", walls, status=1)["reason"] == "not_connected"
    wall = ",".join("8" * at + digit + "8" * (7 - at) for at in range(8) for digit in "79")
    gap = ladder.json("lock", "88888888", "--avoid", wall, status=1)["gap"]
    assert (gap["from_island"], gap["to_island"]) == (None, 1)
    assert "1 to 8 digits" in ladder.error("lock", "123456789")
    assert "'123' is not a code" in ladder.error("lock", "0202", "--avoid", "123")
    assert "'12a4' is not a code" in ladder.error("lock", "12a4")


def test_neighbors(ladder):
    assert ladder.json("neighbors", "HOT", *CLASSIC) == {"word": "hot", "neighbors": ["dot", "lot"]}
    assert ladder("neighbors", "hot", *CLASSIC, "--avoid", "dot").stdout == "lot\n"
    assert ladder("neighbors", "aab", "--words", "aab,ab", "--moves", "add-drop").stdout == "ab\n"


def test_words(ladder):
    assert ladder("words", "--words", "é, B,a,b").stdout == "a\nb\né\n"
    assert ladder.json("words", "--words", "Éa,b", "--fold-accents", "--keep-case") == {
        "words": ["Ea", "b"]
    }
    assert ladder("words", "--words", "Paris,pairs", "--skip-capitalized").stdout == "pairs\n"
    assert ladder("words", "--words", "ship,shit", "--offensive", "block").stdout == "ship\n"


def test_built_in_list(ladder):
    words = set(ladder("words").stdout.split())
    assert 110_000 < len(words) < 120_000
    assert {"a", "i", "cafe", "colour", "color"} <= words
    assert not {"b", "cs", "ms", "kb", "paris", "shit", "shits"} & words
    assert ladder.json("solve", "ship", "shit", "--offensive", "allow")["steps"] == 1
    done = ladder("words", "--top", 10)
    assert f"{len(done.stdout.split()):,} words" in done.stderr
