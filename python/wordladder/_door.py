"""Questions to the service, and its JSON as Python's values."""

import datetime
import json
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any, Literal

from . import _core
from ._results import Answer, Gap, Puzzle

Json = dict[str, Any]
Language = Literal["en", "zh"]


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


def answer_in(found: Json) -> Answer:
    cost = found.get("cost", found["steps"])
    return Answer(found["ladder"] or None, cost, gap_in(found), tuple(found.get("suggestions", ())))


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
    )


def pack_keywords(
    number: int,
    seed: int,
    daily: datetime.date | str | None,
    exclude: Iterable[Sequence[str]],
    **optional: Any,
) -> Json:
    """The service takes the pairs to leave out as an earlier pack."""
    ends = _core.ends(exclude)
    pairs = [{"from": a, "to": b} for a, b in zip(ends[::2], ends[1::2], strict=True)]
    packs = [json.dumps({"format": 1, "puzzles": pairs})] if pairs else []
    day = None if daily is None else str(daily)
    return {"number": number, "seed": seed, "exclude": packs, **given(daily=day, **optional)}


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
