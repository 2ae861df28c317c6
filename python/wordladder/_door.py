"""Questions to the service, and its JSON as Python's values."""

import datetime
import json
import os
import warnings
from collections.abc import Iterable, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any, Literal

from . import _core
from ._results import Answer, Everyday, Gap, Puzzle, WordListWarning

Json = dict[str, Any]
File = str | os.PathLike[str]
Language = Literal["en", "zh"]
Slip = Literal[
    "counts_steps",
    "end_not_checked",
    "alphabet_incomplete",
    "first_not_shortest",
    "no_visited",
    "marks_late",
    "scans_list",
]


def ask(engine: _core.Engine, question: str, threads: int | None = None, **keywords: Any) -> Json:
    found: Json = json.loads(engine.json(question, keywords, threads))
    return found


def given(**optional: Any) -> Json:
    """The arguments that are not None."""
    return {name: value for name, value in optional.items() if value is not None}


def exact(digits: str) -> int:
    # int() alone refuses text of more than a few thousand digits.
    return int(Decimal(digits))


def gap_in(found: Json) -> Gap | None:
    if "gap" not in found:
        return None
    gap = found["gap"]
    islands = gap.get("from_island") or 0, gap.get("to_island") or 0
    return Gap(found["reason"], gap["from"], gap["to"], *islands)


def everyday_in(found: Json) -> Everyday | None:
    return Everyday(**found["everyday"]) if found.get("everyday") else None


def answer_in(found: Json) -> Answer:
    cost = found.get("cost", found["steps"])
    suggestions = tuple(found.get("suggestions", ()))
    return Answer(found["ladder"] or None, cost, gap_in(found), suggestions, everyday_in(found))


def puzzle_in(found: Json) -> Puzzle:
    return Puzzle(
        found["from"],
        found["to"],
        found["steps"],
        exact(found["count"]),
        found["ladder"],
        found["difficulty"],
        found["grade"],
        datetime.date.fromisoformat(found["date"]) if "date" in found else None,
        everyday_in(found),
        found.get("clues"),
    )


def _pack_file(pairs: File | Iterable[Sequence[str]]) -> bytes:
    """The service takes pairs as a file's contents."""
    if isinstance(pairs, str | os.PathLike):
        return Path(pairs).read_bytes()
    ends = _core.ends(pairs)
    puzzles = [{"from": a, "to": b} for a, b in zip(ends[::2], ends[1::2], strict=True)]
    return json.dumps({"format": 1, "puzzles": puzzles}).encode()


def _word_file(words: File | Iterable[str]) -> bytes:
    if isinstance(words, str | os.PathLike):
        return Path(words).read_bytes()
    return json.dumps(_core.words(words, "ends")).encode()


def ask_pack(
    engine: _core.Engine,
    *,
    steps: int | tuple[int, int] | str | None,
    daily: datetime.date | str | None,
    exclude: File | Iterable[Sequence[str]],
    pairs: File | Iterable[Sequence[str]] | None,
    ends: File | Iterable[str] | None,
    **optional: Any,
) -> Json:
    """Asks for puzzles, and gives the service's notes as warnings."""
    earlier = _pack_file(exclude)
    keywords = given(
        steps="-".join(map(str, steps)) if isinstance(steps, tuple) else steps,
        daily=None if daily is None else str(daily),
        exclude=None if earlier == _pack_file(()) else [earlier],
        pairs=None if pairs is None else [_pack_file(pairs)],
        ends=None if ends is None else [_word_file(ends)],
        **optional,
    )
    found = ask(engine, "puzzle", **keywords)
    for note in found.pop("notes", ()):
        warnings.warn(note["note"], WordListWarning, stacklevel=3)
    return found


class Explanation:
    """A search, one step at a time. `trace` is the JSON of `ladder explain`, as a dict."""

    def __init__(self, engine: _core.Engine, avoid: Iterable[str], **keywords: Any) -> None:
        self._engine = engine
        # An iterator could be read only once.
        self._keywords: Json = {"avoid": _core.words(avoid, "avoid"), **keywords}
        self.trace: Json = ask(engine, "explain", **self._keywords)

    def text(self) -> str:
        """The steps as `ladder explain` prints them."""
        return self._engine.text("explain", self._keywords, None)

    def html(self) -> str:
        """The lesson as one page that needs no server."""
        page: str = ask(self._engine, "explain", html=True, **self._keywords)["html"]
        return page
