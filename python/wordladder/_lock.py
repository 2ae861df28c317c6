"""The combination lock."""

from collections.abc import Iterable, Iterator

from . import _core
from ._door import Explanation, Json, Language, answer_in, ask, exact, given
from ._results import Answer


class Lock:
    """A lock of up to 8 wheels. A step turns one wheel one notch, and 9 wraps to 0.

    A code is a str with a digit for each wheel. `start` defaults to all zeros.
    """

    def __init__(self, avoid: Iterable[str] = ()) -> None:
        """`avoid` names the dead ends: codes that the lock may never show."""
        self._avoid = _core.words(avoid, "avoid")

    def _keywords(self, target: str, start: str | None) -> Json:
        return {"target": target, "avoid": self._avoid, **given(start=start)}

    def solve(self, target: str, *, start: str | None = None) -> list[str] | None:
        """The first shortest ladder of codes, or None if there is none."""
        return self.answer(target, start=start).ladder

    def answer(self, target: str, *, start: str | None = None) -> Answer:
        """The ladder that `solve` gives, or else the reason that there is none."""
        return answer_in(ask(_ENGINE, "lock", **self._keywords(target, start)))

    def count(self, target: str, *, start: str | None = None) -> int:
        """How many shortest ladders there are, exactly."""
        return exact(ask(_ENGINE, "lock", count=True, **self._keywords(target, start))["count"])

    def ladders(self, target: str, *, start: str | None = None) -> Iterator[list[str]]:
        """Every shortest ladder, in order, each made only when it is asked for."""
        keywords = {"all": True, **self._keywords(target, start)}
        return iter(_ENGINE.lazy("lock", keywords, None).next, None)

    def explain(
        self,
        target: str,
        *,
        start: str | None = None,
        frames: int | None = None,
        lang: Language = "en",
    ) -> Explanation:
        """Watches the search, for at most `frames` frames."""
        start = "0" * len(target) if start is None else start
        options = given(frames=frames, lang=lang)
        return Explanation(_ENGINE, self._avoid, start=start, end=target, lock=True, **options)


_ENGINE = _core.Engine(
    _core.counted((), (), _core.Spelling(False, False, None))
)  # A lock has no words.
