"""What a Graph's questions return, where a number or a list is not enough."""

import datetime
from dataclasses import dataclass, field
from typing import Literal

Reason = Literal["end_avoided", "different_lengths", "end_not_in_list", "not_connected"]
Fault = Literal[
    "avoided", "different_lengths", "not_in_list", "not_one_move", "wrong_start", "wrong_end"
]
Grade = Literal["easy", "medium", "hard"]
Edit = Literal["change", "add", "drop", "anagram"]
Method = Literal["exhaustive", "scan", "alphabet", "wildcard", "bidirectional"]


class WordListWarning(UserWarning):
    """Something in a file was skipped or assumed as it was read, or a pair could not be set."""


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
class Everyday:
    """A shortest ladder of those with only familiar words between the ends."""

    steps: int
    ladder: list[str]


@dataclass(frozen=True)
class Answer:
    """A ladder and its cost; or, if there is none, None for both and the gap.

    `suggestions` are listed words that an unlisted end may be a slip for. If the ladder needs a
    rare word and another does not, that one is `everyday`.
    """

    ladder: list[str] | None
    cost: int | None
    gap: Gap | None
    suggestions: tuple[str, ...] = field(default=(), compare=False)
    everyday: Everyday | None = field(default=None, compare=False)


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
class WordStatistics:
    """How many neighbours a word has, and the number and size of its component."""

    degree: int
    component: int
    component_size: int


@dataclass(frozen=True)
class Puzzle:
    """Two words, par in `steps`, one shortest ladder and the `count` of them.

    `difficulty` is a heuristic from 0 to 100, and `grade` its band. Only a daily puzzle has a date.
    `everyday` is the answer to show, and has more steps if `ladder` needs a rare word. `clues`, if
    asked for, has a meaning or None for each word of that answer.
    """

    start: str
    end: str
    steps: int
    count: int
    ladder: list[str]
    difficulty: int
    grade: Grade
    date: datetime.date | None
    everyday: Everyday | None = field(default=None, compare=False)
    clues: list[str | None] | None = field(default=None, compare=False)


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
class Step:
    """A move to `word`. `position` is the index of the first letter that differs."""

    word: str
    edit: Edit
    position: int


@dataclass(frozen=True)
class Hint:
    """The steps left, and every next word that keeps to them, the most familiar first.

    `best` is the first step of `solve`'s ladder, which keeps the later words familiar too.
    With no ladder, `steps` is None and `gap` says why. `everyday` is as in an Answer.
    """

    steps: int | None
    next: list[str]
    gap: Gap | None
    best: Step | None = field(default=None, compare=False)
    everyday: Everyday | None = field(default=None, compare=False)


@dataclass(frozen=True)
class MethodRun:
    """A textbook method's ladder and the counts of its work. Unless `finished`, it gave up."""

    ladder: list[str] | None
    finished: bool
    tried: int
    taken: int
    visited: int
    peak: int


@dataclass(frozen=True)
class Layers:
    """The `count` shortest ladders as one graph of `words` words.

    `layers` has the words that can stand at each step. It and `edges` are empty if there are too
    many words to draw.
    """

    count: int
    words: int
    layers: list[list[str]]
    edges: list[tuple[str, str]]
