"""Each question gets the same answer, or the same refusal, through every door.

A door is a fixture that takes a question's name and its parameters, named as the command's options
are, and returns the JSON as a dict, or as much of it as that door has. To add a door, write its
fixture and name it in DOORS.
"""

import dataclasses
import json
import re
from urllib.parse import urlencode

import pytest
import wordladder
from hosting import PROJECT, asking_javascript
from serving import serving

# Each is compared with the command. Only scripts/test-site has the npm package to ask.
DOORS = ["route", "python", *(["javascript"] if PROJECT else [])]

BOOK = "hot,dot,dog,lot,log,cog"
COUNTED = "word,count\nhot,5\ndot,1\ndog,1\nlot,9\nlog,9\ncog,2\n"
PACK = '{"format": 1, "puzzles": [{"from": "cog", "to": "hot"}]}'
FILES = {"dict", "avoid-file", "exclude", "pairs", "ends"}


def row(question, *operands, refused=None, **options):
    """`refused` is the message's key and the parameter at fault."""
    names = {
        "lock": ["target"],
        "neighbors": ["word"],
        "check": ["word"],
        "hint": ["word", "to"],
    }.get(question, ["from", "to"])
    operands = dict(zip(names, operands, strict=False))
    options = {name.strip("_").replace("_", "-"): value for name, value in options.items()}
    label = "-".join([question, *map(str, operands.values()), *options])
    return pytest.param(question, operands, options, refused, id=label)


ROWS = [
    row("solve", "COLD", "warm"),
    row("solve", "cold", "warm", count=True, avoid="cord,wold"),
    row("solve", "cold", "warm", all=True, limit=2, count=False),
    row("solve", "cat", "coats", moves="change,add-drop"),
    row("solve", "cold", "warm", via=["bold", "bolt"]),
    row("solve", "cold", "warm", cost="rarity"),
    row("solve", "cold", "wrrm", any_end=True),
    row("solve", "cold", "wrrm", all=True),
    row("solve", "cold", "wrrm", avoid="warm"),
    row("solve", "café", "cake"),
    row("solve", "cold", "ugh"),
    row("solve", "hit", "cog", words=BOOK, method="bidirectional"),
    row("solve", "hit", "cog", words=BOOK, avoid_file="dot\nlot\n"),
    row("solve", "hit", "cog", dict=COUNTED),
    row("solve", "a", "b", cost="money", refused=("bad_value", "cost")),
    row("solve", "a", "b", method="scan", any_end=True, refused=("do_not_combine", "method")),
    row("solve", "one", "two"),
    row("solve", "one", "two", everyday=True),
    row("lock", "0202", avoid="0201,0101", count=True),
    row("lock", "11", start="99", all=True),
    row("lock", "5", avoid="1,9"),
    row("neighbors", "Cold", avoid="BOLD"),
    row("neighbors", "cold", top=3000),
    row("neighbors", "cold", top=0, refused=("bad_value", "top")),
    row("check", ["cold", "cord", "card", "ward", "warm"]),
    row("check", ["cold", "cord", "warm"]),
    row("check", ["cold", "cord", "card"], from_="COLD", to="card"),
    row("check", ["cold", "cord", "card"], from_="bold"),
    row("check", ["cold", "cord", "card"], to="warm"),
    row("check", ["hot", "dot"], words=BOOK, avoid="dot"),
    row("hint", "cold", "warm"),
    row("hint", "one", "two"),
    row("hint", "one", "two", everyday=True),
    row("hint", "hot", "fog", words=BOOK),
    row("hint", "hot", "cog", moves="jump", refused=("unknown_move", "moves")),
    row("puzzle", seed=7, letters=3, steps=3, number=2, difficulty="easy"),
    row("puzzle", daily="2028-02-28", letters=3, number=2),
    row("puzzle", seed=1, words=BOOK, letters=3, steps=2, number=9, exclude=PACK),
    *(row("puzzle", seed=1, words=BOOK, format=form) for form in ("text", "csv", "html")),
    row("puzzle", seed=1, steps="3-4", letters=3, number=3, any_form=True),
    row("puzzle", seed=1, related=True, letters=4, clues=True),
    row("puzzle", seed=1, from_="black", to="white", title="Opposites", format="html"),
    row("puzzle", words=BOOK, pairs=PACK),
    row("puzzle", seed=1, words=BOOK, ends="hot\ncog\n"),
    row("puzzle", seed=1, steps="6-4", refused=("steps_backwards", "steps")),
    row("puzzle", seed=1, from_="wrrm", refused=("puzzle_end_unlisted", "from")),
    row("puzzle", seed=1, difficulty="tough", refused=("bad_value", "difficulty")),
    row("explain", "hit", "cog", words="hot,cot,cog"),
    row("explain", "cat", "dog", method="scan", frames=9, lang="zh"),
    row("explain", slip="marks_late"),
    row("explain", "hit", "cog", words=BOOK, slip="no_visited", lang="zh"),
    row("explain", slip="no_visited", method="scan", refused=("do_not_combine", "slip")),
    row("explain", "00", "02", lock=True, avoid="01"),
    row("explain", "hit", "cog", moves="anagram", refused=("lesson_moves", "moves")),
    row("compare", "hit", "cog", words=BOOK),
    row("compare", "hit", "cog", words=BOOK, avoid="dog,log"),
    row("layers", "cold", "warm", avoid="wold"),
    row("layers", "black", "white", everyday=True),
    row("layers", "hit", "fog", words=BOOK, any_end=True),
    row("stats", letters=2, diameter=True, distances=True),
    row("stats", words=BOOK + ",emu", per_word=True),
    row("stats", letters=0, refused=("bad_value", "letters")),
    row("export", words=BOOK),
    *(row("export", words=BOOK, to=form) for form in ("graphml", "dot")),
    row("export", words=BOOK, letters=0, refused=("bad_value", "letters")),
    row("words", letters=2),
    row("words", dict=["Café\n", "cold\nwarm\n"], fold_accents=True),
    row("words", dict=COUNTED, top=2),
    row("words", dict=COUNTED, dict_format="pdf", refused=("bad_value", "dict-format")),
]


@pytest.mark.parametrize(("question", "operands", "options", "refused"), ROWS)
def test_every_door_agrees(request, command, question, operands, options, refused):
    expected = command(question, operands, options)
    if refused:
        assert (expected["message"]["key"], expected["parameter"]) == refused
    for name in DOORS:
        found = request.getfixturevalue(name)(question, operands, options)
        if refused:
            assert (found["message"]["key"], found["parameter"]) == refused, name
            assert "--" not in found["error"], name
        else:
            assert "error" not in found, name
            keys = found if name == "python" else expected | found
            assert found == {key: expected.get(key) for key in keys}, name


def test_an_avoided_word_is_not_suggested(route):
    ends = {"from": "cold", "to": "wrrm"}
    assert "warm" in route("solve", ends, {})["suggestions"]
    assert "warm" not in route("solve", ends, {"avoid": "warm"})["suggestions"]


def test_a_route_takes_a_path_for_contents(route, tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("zebra\n")
    options = {"dict": str(path), "dict-format": "lines", "keep-punctuation": True}
    assert route("words", {}, options | {"keep-case": True})["words"] == [str(path)]


def each(value):
    return value if isinstance(value, list) else [value]


@pytest.fixture
def save(tmp_path):
    """Writes a new file and returns its path."""

    def write(contents):
        path = tmp_path / str(len(list(tmp_path.iterdir())))
        path.write_text(contents, encoding="utf-8")
        return path

    return write


@pytest.fixture
def command(ladder, save):
    def ask(question, operands, options):
        words = [question, *(word for value in operands.values() for word in each(value))]
        for name, values in options.items():
            for value in each(values):
                if value is True:
                    words.append(f"--{name}")
                elif value is not False:
                    words += [f"--{name}", save(value) if name in FILES else value]
        form = options.get({"puzzle": "format", "export": "to"}.get(question))
        if form and (done := ladder(*words, status=None)).returncode != 2:
            return {"text": done.stdout}
        return ladder.json(*words, status=None)

    return ask


@pytest.fixture(scope="module")
def route(ladder):
    def ask(question, operands, options):
        query = [
            (name, int(value) if isinstance(value, bool) else value)
            for name, values in (operands | options).items()
            for value in each(values)
        ]
        response = server.request(f"/api/{question}?{urlencode(query)}")
        found = json.loads(response.body)
        assert response.status == (400 if "error" in found else 200)
        found.pop("notes", None)  # The command prints them apart.
        return found

    with serving(ladder) as server:
        yield ask


@pytest.fixture(scope="module")
def javascript():
    def ask(question, operands, options):
        given = operands | options
        names = {re.sub("-(.)", lambda dash: dash[1].upper(), name): name for name in given}
        found = call(question, {key: given[name] for key, name in names.items()})
        found.pop("notes", None)
        if "error" in found:
            found["parameter"] = names.get(found["parameter"], found["parameter"])
        return found

    with asking_javascript() as call:
        yield ask


@pytest.fixture
def python(save):
    def ask(question, operands, options):
        renamed = {"from": "start", "to": "end", "difficulty": "grade", "dict-format": "format"}
        if question == "export":
            renamed["to"] = "format"
        names = {renamed.get(name, name.replace("-", "_")): name for name in options}
        keywords = {keyword: options[name] for keyword, name in names.items()}
        if avoid := keywords.pop("avoid", "") or keywords.pop("avoid_file", ""):
            keywords["avoid"] = avoid.replace(",", " ").split()
        try:
            subject = python_subject(question, keywords, save)
            return PYTHON[question](subject, *operands.values(), **keywords)
        except ValueError as error:
            message = {"key": error.key}
            return {"error": str(error), "message": message, "parameter": names[error.parameter]}

    return ask


def python_subject(question, keywords, save):
    """The Lock or Graph to ask. It takes the keywords that make it."""
    if question == "lock" or keywords.pop("lock", False):
        return wordladder.Lock(keywords.pop("avoid", ()))
    own = ["moves", "top", "fold_accents"]
    own += ["letters"] * (question != "puzzle") + ["format"] * ("dict" in keywords)
    how = {name: keywords.pop(name) for name in own if name in keywords}
    if "dict" in keywords:
        return wordladder.Graph.load(*map(save, each(keywords.pop("dict"))), **how)
    if "words" in keywords:
        return wordladder.Graph(keywords.pop("words").split(","), **how)
    return wordladder.Graph.english(**how)


def gap_json(gap):
    if gap is None:
        return {"reason": None, "gap": None}
    fields = {"from": gap.start, "to": gap.end}
    if gap.reason == "not_connected":
        fields |= {"from_island": gap.start_island, "to_island": gap.end_island}
    return {"reason": gap.reason, "gap": fields}


def python_solve(subject, *ends, count=False, all=False, limit=None, **keywords):
    answer = subject.answer(*ends, **keywords)
    found = {"ladder": answer.ladder or [], "suggestions": list(answer.suggestions) or None}
    found["cost" if "cost" in keywords else "steps"] = answer.cost
    found["everyday"] = answer.everyday and dataclasses.asdict(answer.everyday)
    if count or all:
        found["count"] = str(subject.count(*ends, **keywords))
    if all:
        found["ladders"] = list(subject.ladders(*ends, **keywords))[:limit]
    return found | gap_json(answer.gap)


def python_hint(graph, *ends, **keywords):
    hint = graph.hint(*ends, **keywords)
    return dataclasses.asdict(hint) | gap_json(hint.gap)


def python_puzzle(graph, **keywords):
    if "ends" in keywords:
        keywords["ends"] = keywords["ends"].split()
    if "format" in keywords:
        return {"text": graph.pack(**keywords)}
    for name in keywords.keys() & {"exclude", "pairs"}:
        earlier = json.loads(keywords[name])["puzzles"]
        keywords[name] = [(puzzle["from"], puzzle["to"]) for puzzle in earlier]
    pack = json.loads(graph.pack(format="json", **keywords))
    for puzzle, fields in zip(graph.puzzles(**keywords), pack["puzzles"], strict=True):
        values = [str(value) for value in dataclasses.asdict(puzzle).values() if value is not None]
        assert values == [str(value) for value in fields.values() if value is not None]
    return pack


def python_explain(subject, start=None, end=None, **keywords):
    if isinstance(subject, wordladder.Lock):
        return subject.explain(end, start=start, **keywords).trace
    return subject.explain(start, end, **keywords).trace


def python_compare(graph, *ends, **keywords):
    class Row(dict):
        """Equal to any JSON object that has its fields."""

        def __eq__(self, other):
            return self.items() <= other.items()

    def as_row(method, ladder, finished, **counters):
        return Row(method=method, ladder=ladder or [], finished=finished, counters=counters)

    runs = graph.compare(*ends, **keywords)
    return {"methods": [as_row(method, **vars(run)) for method, run in runs.items()]}


def python_layers(graph, *ends, **keywords):
    found = graph.layers(*ends, **keywords)
    return vars(found) | {"count": str(found.count), "edges": list(map(list, found.edges))}


def python_stats(graph, per_word=False, diameter=False, distances=False):
    if per_word:
        rows = graph.word_statistics().items()
        return {"per_word": [{"word": word, **vars(fields)} for word, fields in rows]}
    found = dataclasses.asdict(graph.statistics())
    found["by_length"] = [{"letters": n, **fields} for n, fields in found["by_length"].items()]
    if diameter:
        found["diameter_ladder"] = graph.hardest_ladder()
    if distances:
        found["distances"] = {str(n): pairs for n, pairs in graph.distance_histogram().items()}
    return found


def python_export(graph, format=None):
    if format:
        return {"text": graph.export(format)}
    return {"edges": [line.split() for line in graph.export().splitlines()]}


PYTHON = {
    "solve": python_solve,
    "lock": python_solve,
    "neighbors": lambda graph, word, **keywords: {"neighbors": graph.neighbors(word, **keywords)},
    "check": lambda graph, words, **keywords: vars(graph.check(words, **keywords)),
    "hint": python_hint,
    "puzzle": python_puzzle,
    "explain": python_explain,
    "compare": python_compare,
    "layers": python_layers,
    "stats": python_stats,
    "export": python_export,
    "words": lambda graph: {"words": list(graph)},
}
