"""What a Graph's questions return, where a number or a list is not enough."""

import datetime
from dataclasses import dataclass
from typing import Literal

Reason = Literal["end_avoided", "different_lengths", "end_not_in_list", "not_connected"]
Fault = Literal["avoided", "different_lengths", "not_in_list", "not_one_move"]
Grade = Literal["easy", "medium", "hard"]


class WordListWarning(UserWarning):
    """Something in a file was skipped or assumed while `Graph.load` read it."""


@dataclass(frozen=True)
class Gap:
    """Why there is no ladder from `start` to `end`, which with `via` may be one leg's ends.

    For "not_connected", each island is how many words that end can reach, itself included.
    """

    reason: Reason
    start: str
    end: str
    start_island: int
    end_island: int


@dataclass(frozen=True)
class Answer:
    """A ladder and its cost; or, if there is none, None for both and the gap."""

    ladder: list[str] | None
    cost: int | None
    gap: Gap | None


@dataclass(frozen=True)
class Summary:
    """Counts for some words. A single word counts as a component.

    `best_connected` and `first_isolated` hold the first ten such words.
    """

    words: int
    edges: int
    components: int
    isolated: int
    largest_component: int
    max_degree: int
    best_connected: list[str]
    first_isolated: list[str]


@dataclass(frozen=True)
class Statistics(Summary):
    """The summary of a whole graph, and one for each word length."""

    by_length: dict[int, Summary]


@dataclass(frozen=True)
class Puzzle:
    """Two words, par in `steps`, one shortest ladder and the `count` of them.

    `difficulty` is a heuristic from 0 to 100, and `grade` its band. Only a daily puzzle has a date.
    """

    start: str
    end: str
    steps: int
    count: int
    ladder: list[str]
    difficulty: int
    grade: Grade
    date: datetime.date | None


@dataclass(frozen=True)
class Verdict:
    """Whether a ladder is valid, which is also this object's truth, and its steps against par.

    If it is not valid, `position` is the index of the first word at fault.
    """

    valid: bool
    steps: int
    par: int | None
    position: int | None
    reason: Fault | None

    def __bool__(self) -> bool:
        return self.valid


@dataclass(frozen=True)
class Hint:
    """The steps left, and every next word that keeps to them, the most familiar first.

    With no ladder, `steps` is None and `gap` says why.
    """

    steps: int | None
    next: list[str]
    gap: Gap | None
