"""The Graph class: names, defaults and documentation over the compiled engine."""

from __future__ import annotations

import datetime
import os
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import TYPE_CHECKING, Any, Literal

from . import _core, _stored
from ._arguments import one_of, thread_count, whole, whole_or_none
from ._results import (
    Answer,
    Gap,
    Grade,
    Hint,
    Puzzle,
    Statistics,
    Summary,
    Verdict,
    WordListWarning,
)

if TYPE_CHECKING:
    import networkx

Cost = Literal["steps", "rarity", "alphabet"]
Offensive = Literal["block", "allow"]


def _blocks(offensive: Offensive) -> bool:
    return one_of("offensive", offensive, ("block", "allow")) == "block"


def _counts(words: Iterable[str] | Mapping[str, float]) -> list[float]:
    if not isinstance(words, Mapping):
        return []
    for word, count in words.items():
        if not hasattr(count, "__float__"):
            raise TypeError(f"the count for {word!r} must be a number, not {type(count).__name__}")
    return [float(count) for count in words.values()]


def _exact(digits: str) -> int:
    # int() alone refuses text of more than a few thousand digits.
    return int(Decimal(digits))


def _puzzle(
    ladder: list[str], count: str, difficulty: int, grade: Grade, day: str | None
) -> Puzzle:
    date = datetime.date.fromisoformat(day) if day else None
    return Puzzle(
        ladder[0], ladder[-1], len(ladder) - 1, _exact(count), ladder, difficulty, grade, date
    )


class Graph:
    """Words, joined wherever one move turns one into another.

    A graph never changes, may be shared between threads, and pickles. It is also a collection
    of its words, in code point order. Each word length is indexed when a question first needs it.

    A ladder's first word need not be listed. Wherever they appear, `avoid` names words that no
    ladder may touch, `any_end` lets the last word be unlisted too, and `threads` defaults to
    every core and never changes a result.
    """

    def __init__(
        self,
        words: Iterable[str] | Mapping[str, float],
        *,
        moves: str | Iterable[str] = "change",
        top: int | None = None,
        letters: int | None = None,
        offensive: Offensive = "allow",
        fold_accents: bool = False,
        keep_case: bool = False,
    ) -> None:
        """Makes a graph of `words`. A mapping gives each a count: the higher, the more familiar.

        Args:
            moves: Any of "change", "add-drop" and "anagram", in a list or with commas between.
            top: Keep only this many of the most familiar words. Ties go by their order here.
            letters: After `top`, keep only the words of this length.
            offensive: "block" leaves out English slurs and obscenities.
            fold_accents: Read "café" as "cafe".
            keep_case: Keep "Polish" apart from "polish".
        """
        lexicon = _core.counted(words, _counts(words), _core.Spelling(fold_accents, keep_case))
        self._set_up(lexicon, moves, top, letters, _blocks(offensive))

    @classmethod
    def english(
        cls,
        *,
        moves: str | Iterable[str] = "change",
        top: int | None = None,
        letters: int | None = None,
        offensive: Offensive = "block",
        fold_accents: bool = False,
        keep_case: bool = False,
    ) -> Graph:
        """The built-in English list. Its words are graded, and `top` rounds up to a whole level."""
        lexicon = _core.english(_blocks(offensive), _core.Spelling(fold_accents, keep_case))
        return cls.__new__(cls)._set_up(lexicon, moves, top, letters)

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        *,
        moves: str | Iterable[str] = "change",
        top: int | None = None,
        letters: int | None = None,
        offensive: Offensive = "allow",
        fold_accents: bool = False,
        keep_case: bool = False,
        format: str | None = None,
        column: str | int | None = None,
        encoding: str | None = None,
        skip_capitalized: bool = False,
        keep_punctuation: bool = False,
    ) -> Graph:
        """Reads any file that `ladder --dict` does. What it skips or assumes is a WordListWarning.

        Args:
            format: The file's layout, as for `--dict-format`, if it is not detected.
            column: The column or key that holds the words: a name, or a number from 1.
            encoding: The file's encoding, if it is not detected.
            skip_capitalized: Leave out entries that start with a capital.
            keep_punctuation: Keep entries with punctuation or spaces.
        """
        name = os.fsencode(path)
        os.stat(path)  # Raises FileNotFoundError and its kin, as open() would.
        lexicon, notes = _core.read(
            b"./-" if name == b"-" else name,  # The library takes "-" for standard input.
            format or "",
            "" if column is None else str(column),
            encoding or "",
            _core.Spelling(fold_accents, keep_case),
            skip_capitalized,
            keep_punctuation,
        )
        for note in notes:
            warnings.warn(note, WordListWarning, stacklevel=2)
        return cls.__new__(cls)._set_up(lexicon, moves, top, letters, _blocks(offensive))

    def _set_up(
        self,
        lexicon: _core.Lexicon,
        moves: str | Iterable[str],
        top: int | None = None,
        letters: int | None = None,
        block: bool = False,
    ) -> Graph:
        if block:
            lexicon = lexicon.without_offensive()
        if top is not None:
            lexicon = lexicon.top(whole("top", top))
        if letters is not None:
            lexicon = lexicon.with_letters(whole("letters", letters))
        self._lexicon = lexicon
        self._engine = _core.Engine(lexicon, moves if isinstance(moves, str) else ",".join(moves))
        return self

    def __getstate__(self) -> dict[str, Any]:
        return _stored.store(self._lexicon, self._engine.moves())

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._set_up(*_stored.restore(state))

    def __len__(self) -> int:
        return self._lexicon.size()

    def __iter__(self) -> Iterator[str]:
        return iter(self._lexicon.words())

    def __contains__(self, word: object) -> bool:
        try:
            return isinstance(word, str) and self._lexicon.contains(word)
        except ValueError:  # It is empty, or cannot be a word.
            return False

    def __repr__(self) -> str:
        return f"<wordladder.Graph words={len(self)} moves={self._engine.moves()}>"

    @property
    def moves(self) -> tuple[str, ...]:
        """The names of the moves that a step may make."""
        return tuple(self._engine.moves().split(","))

    def prepare(self, *, threads: int | None = None) -> None:
        """Indexes every word length now, so that no question has to wait for it."""
        self._engine.prepare(thread_count(threads))

    def neighbors(self, word: str) -> list[str]:
        """The listed words one move from `word`, in order."""
        return self._engine.neighbors(word)

    def distance(
        self, start: str, end: str, *, avoid: Iterable[str] = (), any_end: bool = False
    ) -> int | None:
        """The fewest steps from `start` to `end`, or None if there is no ladder."""
        return self._engine.distance(start, end, avoid, any_end)

    def solve(
        self,
        start: str,
        end: str,
        *,
        avoid: Iterable[str] = (),
        any_end: bool = False,
        via: Sequence[str] = (),
        cost: Cost = "steps",
    ) -> list[str] | None:
        """A shortest ladder, both ends included, or None if there is none.

        Of the shortest ladders it takes those whose rarest inner word is the most familiar, and
        of those the first in order.

        Args:
            via: Listed words to pass through, in order.
            cost: What to keep lowest. With "rarity" each inner word adds 0 to 9 to the steps;
                with "alphabet" a step costs the distance between its two letters.
        """
        return self.answer(start, end, avoid=avoid, any_end=any_end, via=via, cost=cost).ladder

    def answer(
        self,
        start: str,
        end: str,
        *,
        avoid: Iterable[str] = (),
        any_end: bool = False,
        via: Sequence[str] = (),
        cost: Cost = "steps",
    ) -> Answer:
        """The ladder that `solve` gives with its cost, or else the reason that there is none."""
        costs = _core.Cost.__members__
        ladder, total, gap = self._engine.solve(
            start, end, avoid, any_end, via, costs[one_of("cost", cost, costs)]
        )
        return Answer(None, None, Gap(*gap)) if gap else Answer(ladder, total, None)

    def count(
        self, start: str, end: str, *, avoid: Iterable[str] = (), any_end: bool = False
    ) -> int:
        """How many shortest ladders there are, exactly."""
        return _exact(self._engine.count(start, end, avoid, any_end))

    def ladders(
        self, start: str, end: str, *, avoid: Iterable[str] = (), any_end: bool = False
    ) -> Iterator[list[str]]:
        """Every shortest ladder, in order, each made only when it is asked for."""
        return iter(self._engine.ladders(start, end, avoid, any_end).next, None)

    def distances(
        self,
        pairs: Iterable[Sequence[str]],
        *,
        avoid: Iterable[str] = (),
        any_end: bool = False,
        threads: int | None = None,
    ) -> list[int | None]:
        """The `distance` of each pair. Many pairs share their work, so this beats a loop."""
        found = self._engine.distances(pairs, avoid, any_end, thread_count(threads))
        return [None if steps < 0 else steps for steps in found]

    def any_ladders(
        self,
        pairs: Iterable[Sequence[str]],
        *,
        avoid: Iterable[str] = (),
        any_end: bool = False,
        threads: int | None = None,
    ) -> list[list[str] | None]:
        """Some shortest ladder for each pair, the same on each run; None where there is none."""
        found = self._engine.any_ladders(pairs, avoid, any_end, thread_count(threads))
        return [ladder or None for ladder in found]

    def puzzles(
        self,
        number: int = 1,
        *,
        letters: int | None = None,
        steps: int | None = None,
        seed: int = 0,
        unique: bool = False,
        grade: Grade | None = None,
        start: str | None = None,
        end: str | None = None,
        level: int | None = None,
        familiar: int | None = None,
        daily: datetime.date | str | None = None,
        exclude: Iterable[Sequence[str]] = (),
        threads: int | None = None,
    ) -> list[Puzzle]:
        """Makes `number` puzzles of familiar words; fewer only if no more exist.

        The same arguments and words give the same puzzles on every machine.

        Args:
            letters: The length of the two ends. By default 4, or a fixed end's.
            steps: Par. By default the most, up to 5, that gives a puzzle.
            seed: Another seed gives other puzzles.
            unique: Only puzzles with exactly one shortest ladder.
            grade: "easy", "medium" or "hard".
            start: Fixes the first word.
            end: Fixes the last word.
            level: In the built-in list, count the words up to this level as familiar.
            familiar: Or count this many of the most familiar words.
            daily: A date or "YYYY-MM-DD": that day's puzzle, then those of the days after.
            exclude: Pairs to leave out, in either direction.
        """
        made = self._engine.puzzles(
            whole_or_none("letters", letters),
            whole_or_none("steps", steps),
            whole("number", number),
            whole("seed", seed, least=0, most=2**64 - 1),
            unique,
            None if grade is None else one_of("grade", grade, ("easy", "medium", "hard")),
            start,
            end,
            whole_or_none("level", level, most=255),
            whole_or_none("familiar", familiar),
            None if daily is None else str(daily),
            exclude,
            thread_count(threads),
        )
        return [_puzzle(*fields) for fields in made]

    def check(
        self, ladder: Sequence[str], *, avoid: Iterable[str] = (), any_end: bool = False
    ) -> Verdict:
        """Judges a player's ladder. It may be longer than par and still be valid."""
        return Verdict(*self._engine.check(ladder, avoid, any_end))

    def hint(
        self, word: str, end: str, *, avoid: Iterable[str] = (), any_end: bool = False
    ) -> Hint:
        """The way on from `word` to `end`."""
        steps, words, gap = self._engine.hint(word, end, avoid, any_end)
        return Hint(steps, words, Gap(*gap) if gap else None)

    def statistics(self, *, threads: int | None = None) -> Statistics:
        """Counts of words, edges and components, for the whole graph and for each length."""
        total, by_length = self._engine.summaries(thread_count(threads))
        summaries = {letters: Summary(**fields) for letters, fields in by_length.items()}
        return Statistics(**total, by_length=summaries)

    def hardest_ladder(self, *, threads: int | None = None) -> list[str] | None:
        """A shortest ladder with as many steps as any has: the diameter. None with no words."""
        return self._engine.hardest_ladder(thread_count(threads)) or None

    def distance_histogram(self, *, threads: int | None = None) -> dict[int, int]:
        """For each number of steps, how many unordered pairs of words are that far apart."""
        pairs = self._engine.distance_histogram(thread_count(threads))
        return dict(enumerate(pairs[1:], start=1))

    def to_networkx(self) -> networkx.Graph:
        """A NetworkX graph with a node for each word. It needs the `networkx` package."""
        import networkx

        graph = networkx.Graph()
        graph.add_nodes_from(self)
        graph.add_edges_from(self._engine.edges())
        return graph
