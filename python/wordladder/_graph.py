"""The Graph class: names, defaults and documentation over the compiled engine."""

from __future__ import annotations

import datetime
import json
import os
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

from . import _core, _stored
from ._door import (
    Explanation,
    File,
    Json,
    Language,
    Slip,
    answer_in,
    ask,
    ask_pack,
    everyday_in,
    exact,
    gap_in,
    given,
    puzzle_in,
)
from ._results import (
    Answer,
    Grade,
    Hint,
    Layers,
    Method,
    MethodRun,
    Puzzle,
    Statistics,
    Step,
    Summary,
    Verdict,
    WordListWarning,
    WordStatistics,
)

if TYPE_CHECKING:
    import networkx

Cost = Literal["steps", "rarity", "alphabet"]
Offensive = Literal["block", "allow"]


def _counts(words: Iterable[str] | Mapping[str, float]) -> list[float]:
    if not isinstance(words, Mapping):
        return []
    for word, count in words.items():
        if not hasattr(count, "__float__"):
            raise TypeError(f"the count for {word!r} must be a number, not {type(count).__name__}")
    return [float(count) for count in words.values()]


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
        language: str | None = None,
    ) -> None:
        """Makes a graph of `words`. A mapping gives each a count: the higher, the more familiar.

        Args:
            moves: Any of "change", "add-drop" and "anagram", in a list or with commas between.
            top: Keep only this many of the most familiar words. Ties go by their order here.
            letters: After `top`, keep only the words of this length.
            offensive: "block" leaves out English slurs and obscenities.
            fold_accents: Read "café" as "cafe".
            keep_case: Keep "Polish" apart from "polish".
            language: A code such as "tr" or "ru", for that language's rules of case and accents.
        """
        spelling = _core.Spelling(fold_accents, keep_case, language)
        lexicon = _core.counted(words, _counts(words), spelling)
        self._set_up(lexicon, moves, top, letters, offensive=offensive)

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
        language: str | None = None,
    ) -> Graph:
        """The built-in English list. Its words are graded, and `top` rounds up to a whole level."""
        return cls.__new__(cls)._set_up(
            None,
            moves,
            top,
            letters,
            offensive=offensive,
            fold_accents=fold_accents,
            keep_case=keep_case,
            **given(language=language),
        )

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        *more: str | os.PathLike[str],
        moves: str | Iterable[str] = "change",
        top: int | None = None,
        letters: int | None = None,
        offensive: Offensive = "allow",
        fold_accents: bool = False,
        keep_case: bool = False,
        language: str | None = None,
        format: str | None = None,
        column: str | int | None = None,
        count_column: str | int | None = None,
        encoding: str | None = None,
        skip_capitalized: bool = False,
        keep_punctuation: bool = False,
    ) -> Graph:
        """Reads any file that `ladder --dict` does. What it skips or assumes is a WordListWarning.

        Args:
            more: Other files to merge with it. A word keeps the best rank that any gives it.
            format: The file's layout, as for `--dict-format`, if it is not detected.
            column: The column or key that holds the words: a name, or a number from 1.
            count_column: The column that gives familiarity: a name, a number from 1, or "none".
            encoding: The file's encoding, if it is not detected.
            skip_capitalized: Leave out entries that start with a capital.
            keep_punctuation: Keep entries with punctuation or spaces.
        """
        if format and not isinstance(format, str):
            raise TypeError(f"format must be a str, not {type(format).__name__}")
        names = [os.fsencode(file) for file in (path, *more)]
        for file in (path, *more):
            os.stat(file)  # Raises FileNotFoundError and its kin, as open() would.
        return cls.__new__(cls)._set_up(
            None,
            moves,
            top,
            letters,
            path=[b"./-" if name == b"-" else name for name in names],  # "-" is standard input.
            offensive=offensive,
            fold_accents=fold_accents,
            keep_case=keep_case,
            skip_capitalized=skip_capitalized,
            keep_punctuation=keep_punctuation,
            **given(
                format=format or None,
                column=None if column is None else str(column),
                count_column=None if count_column is None else str(count_column),
                encoding=encoding or None,
                language=language,
            ),
        )

    def _set_up(
        self,
        lexicon: _core.Lexicon | None,
        moves: str | Iterable[str],
        top: int | None = None,
        letters: int | None = None,
        **keywords: Any,
    ) -> Graph:
        """Starts from `lexicon`, or else from the built-in list."""
        keywords |= given(top=top, letters=letters)
        keywords["moves"] = moves if isinstance(moves, str) else ",".join(moves)
        self._engine, notes = _core.Engine(lexicon).select(keywords)
        self._lexicon = self._engine.lexicon()
        for note in notes:
            warnings.warn(note, WordListWarning, stacklevel=3)
        return self

    def _ask(self, question: str, threads: int | None = None, **keywords: Any) -> Json:
        return ask(self._engine, question, threads, **keywords)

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
        self._engine.prepare(threads)

    def prepare_distances(self, *, threads: int | None = None) -> int:
        """Tabulates all distances now, so that `distance` with nothing to avoid is a look-up.

        No answer changes. Returns the table's bytes: about one for each pair of connected words.
        Raises ValueError, before any is taken, past 2 GB or 2 million words.
        """
        return self._engine.prepare_distances(threads)

    def neighbors(self, word: str, *, avoid: Iterable[str] = ()) -> list[str]:
        """The listed words one move from `word`, in order."""
        return list(self._ask("neighbors", word=word, avoid=avoid)["neighbors"])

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
        method: Method | Literal["auto"] = "auto",
        everyday: bool = False,
    ) -> list[str] | None:
        """A shortest ladder, both ends included, or None if there is none.

        Of the shortest ladders it takes those whose rarest inner word is the most familiar, and
        of those the first in order.

        Args:
            via: Listed words to pass through, in order.
            cost: What to keep lowest. With "rarity" each inner word adds 0 to 9 to the steps;
                with "alphabet" a step costs the distance between its two letters.
            method: Search as a textbook would, and give that method's own shortest ladder.
            everyday: Use only familiar words between the ends.
        """
        return self.answer(
            start,
            end,
            avoid=avoid,
            any_end=any_end,
            via=via,
            cost=cost,
            method=method,
            everyday=everyday,
        ).ladder

    def answer(
        self,
        start: str,
        end: str,
        *,
        avoid: Iterable[str] = (),
        any_end: bool = False,
        via: Sequence[str] = (),
        cost: Cost = "steps",
        method: Method | Literal["auto"] = "auto",
        everyday: bool = False,
    ) -> Answer:
        """The ladder that `solve` gives with its cost, or else the reason that there is none."""
        found = self._ask(
            "solve",
            start=start,
            end=end,
            avoid=avoid,
            any_end=any_end,
            via=via,
            cost=cost,
            method=method,
            everyday=everyday,
        )
        return answer_in(found)

    def count(
        self, start: str, end: str, *, avoid: Iterable[str] = (), any_end: bool = False
    ) -> int:
        """How many shortest ladders there are, exactly."""
        found = self._ask("solve", start=start, end=end, avoid=avoid, any_end=any_end, count=True)
        return exact(found["count"])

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
        found = self._engine.distances(pairs, avoid, any_end, threads)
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
        found = self._engine.any_ladders(pairs, avoid, any_end, threads)
        return [ladder or None for ladder in found]

    def puzzles(
        self,
        number: int | None = None,
        *,
        letters: int | None = None,
        steps: int | tuple[int, int] | str | None = None,
        seed: int = 0,
        unique: bool = False,
        grade: Grade | None = None,
        start: str | None = None,
        end: str | None = None,
        level: int | None = None,
        familiar: int | None = None,
        daily: datetime.date | str | None = None,
        exclude: File | Iterable[Sequence[str]] = (),
        related: bool = False,
        pairs: File | Iterable[Sequence[str]] | None = None,
        ends: File | Iterable[str] | None = None,
        any_form: bool = False,
        clues: bool = False,
        threads: int | None = None,
    ) -> list[Puzzle]:
        """Makes `number` puzzles, by default 1 or all of `pairs`; fewer only if no more exist.

        The same arguments and words give the same puzzles on every machine.

        Args:
            letters: The length of the two ends. By default 4, or a fixed end's.
            steps: Par, or its range as (4, 6) or "4-6". By default 5, or less if none has 5.
            seed: Another seed gives other puzzles.
            unique: Only puzzles with exactly one shortest ladder.
            grade: "easy", "medium" or "hard".
            start: Fixes the first word.
            end: Fixes the last word.
            level: In the built-in list, count the words up to this level as familiar.
            familiar: Or count this many of the most familiar words.
            daily: A date or "YYYY-MM-DD": that day's puzzle, then those of the days after.
            exclude: Pairs to leave out, in either direction, or the path of an earlier pack.
            related: Ends that belong together, such as "cold" and "warm".
            pairs: Your own pairs, or a file's path. Each that cannot be set is a WordListWarning.
            ends: Your own words to draw both ends from, or a file's path.
            any_form: Let the built-in list's inflected words be ends.
            clues: Add a short meaning for each English word of the answer.
        """
        found = ask_pack(
            self._engine,
            number=number,
            seed=seed,
            daily=daily,
            exclude=exclude,
            letters=letters,
            steps=steps,
            unique=unique,
            grade=grade,
            start=start,
            end=end,
            level=level,
            familiar=familiar,
            related=related,
            pairs=pairs,
            ends=ends,
            any_form=any_form,
            clues=clues,
            threads=threads,
        )
        return [puzzle_in(puzzle) for puzzle in found["puzzles"]]

    def pack(
        self,
        number: int | None = None,
        *,
        format: Literal["text", "json", "csv", "html"] = "text",
        title: str | None = None,
        letters: int | None = None,
        steps: int | tuple[int, int] | str | None = None,
        seed: int = 0,
        unique: bool = False,
        grade: Grade | None = None,
        start: str | None = None,
        end: str | None = None,
        level: int | None = None,
        familiar: int | None = None,
        daily: datetime.date | str | None = None,
        exclude: File | Iterable[Sequence[str]] = (),
        related: bool = False,
        pairs: File | Iterable[Sequence[str]] | None = None,
        ends: File | Iterable[str] | None = None,
        any_form: bool = False,
        clues: bool = False,
        threads: int | None = None,
    ) -> str:
        """The same `puzzles` as a file that `ladder puzzle` writes. "html" is a worksheet."""
        found = ask_pack(
            self._engine,
            number=number,
            seed=seed,
            daily=daily,
            exclude=exclude,
            letters=letters,
            steps=steps,
            unique=unique,
            grade=grade,
            start=start,
            end=end,
            level=level,
            familiar=familiar,
            related=related,
            pairs=pairs,
            ends=ends,
            any_form=any_form,
            clues=clues,
            threads=threads,
            format=format,
            title=title,
        )
        if format == "json":
            return json.dumps(found, ensure_ascii=False, separators=(",", ":")) + "\n"
        return str(found["text"])

    def check(
        self,
        ladder: Sequence[str],
        *,
        start: str | None = None,
        end: str | None = None,
        avoid: Iterable[str] = (),
        any_end: bool = False,
    ) -> Verdict:
        """Judges a player's ladder. It may be longer than par and still be valid.

        With `start` or `end`, a ladder between other words is not.
        """
        ends = given(start=start, end=end)
        found = self._ask("check", ladder=ladder, avoid=avoid, any_end=any_end, **ends)
        return Verdict(
            found["valid"], found["steps"], found["par"], found.get("position"), found.get("reason")
        )

    def hint(
        self,
        word: str,
        end: str,
        *,
        avoid: Iterable[str] = (),
        any_end: bool = False,
        everyday: bool = False,
    ) -> Hint:
        """The way on from `word` to `end`; with `everyday`, through familiar words only."""
        found = self._ask(
            "hint", word=word, end=end, avoid=avoid, any_end=any_end, everyday=everyday
        )
        best = Step(**found["best"]) if "best" in found else None
        return Hint(found["steps"], found["next"], gap_in(found), best, everyday_in(found))

    def explain(
        self,
        start: str | None = None,
        end: str | None = None,
        *,
        avoid: Iterable[str] = (),
        method: Method | None = None,
        slip: Slip | None = None,
        frames: int | None = None,
        lang: Language = "en",
    ) -> Explanation:
        """Watches a textbook method search, by default "alphabet", for at most `frames` frames.

        With `slip`, watches that mistake beside the right search; without ends, on its own case.
        """
        options = given(start=start, end=end, method=method, slip=slip, frames=frames, lang=lang)
        return Explanation(self._engine, avoid, moves=self._engine.moves(), **options)

    def compare(
        self, start: str, end: str, *, avoid: Iterable[str] = ()
    ) -> dict[Method, MethodRun]:
        """The work that each textbook method does."""
        found = self._ask("compare", start=start, end=end, avoid=avoid, moves=self._engine.moves())
        return {
            run["method"]: MethodRun(run["ladder"] or None, run["finished"], **run["counters"])
            for run in found["methods"]
        }

    def layers(
        self,
        start: str,
        end: str,
        *,
        avoid: Iterable[str] = (),
        any_end: bool = False,
        everyday: bool = False,
    ) -> Layers:
        """The words that can stand at each step of a shortest ladder."""
        found = self._ask(
            "layers", start=start, end=end, avoid=avoid, any_end=any_end, everyday=everyday
        )
        edges = [(a, b) for a, b in found["edges"]]
        return Layers(exact(found["count"]), found["words"], found["layers"], edges)

    def statistics(self, *, threads: int | None = None) -> Statistics:
        """Counts of words, edges and components, for the whole graph and for each length."""
        total = self._ask("stats", threads)
        lengths = {row.pop("letters"): row for row in total.pop("by_length")}
        return Statistics(**total, by_length={n: Summary(**row) for n, row in lengths.items()})

    def word_statistics(self, *, threads: int | None = None) -> dict[str, WordStatistics]:
        """Each word's degree and component."""
        rows = self._ask("stats", threads, per_word=True)["per_word"]
        by_word = {row.pop("word"): row for row in rows}
        return {word: WordStatistics(**row) for word, row in by_word.items()}

    def hardest_ladder(self, *, threads: int | None = None) -> list[str] | None:
        """A shortest ladder with as many steps as any has: the diameter. None with no words."""
        return self._engine.hardest_ladder(threads) or None

    def distance_histogram(self, *, threads: int | None = None) -> dict[int, int]:
        """For each number of steps, how many unordered pairs of words are that far apart."""
        found = self._ask("stats", threads, distances=True)["distances"]
        return {int(steps): pairs for steps, pairs in found.items()}

    def export(
        self,
        format: Literal["edges", "graphml", "dot"] = "edges",
        *,
        csv: bool = False,
        threads: int | None = None,
    ) -> str:
        """The graph as a file for other graph tools, as `ladder export` writes it.

        With `csv`, the edges are a table that is safe to open in a spreadsheet.
        """
        return self._engine.text("export", {"format": format, "csv": csv}, threads)

    def to_networkx(self) -> networkx.Graph:
        """A NetworkX graph with a node for each word. It needs the `networkx` package."""
        import networkx

        graph = networkx.Graph()
        graph.add_nodes_from(self)
        graph.add_edges_from(self._engine.edges())
        return graph
