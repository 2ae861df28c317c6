"""Records a solution's run on one case: each line that runs, and its variables just after.

`Recorder.json` gives these keys:

    steps   For each, its `line`, and its `variables` as indexes into `values`.
    values  For each, its `text`. A word of the case also has `word`. A collection has `kind`, and
            its `words` in order (null if it holds other things), and perhaps their `numbers`.
    is_cut  Whether the run went on after the last step.
"""

import json
import sys
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from itertools import pairwise
from types import FrameType, ModuleType
from typing import Any

import host

FILE = "solution.py"
CALLS = "(calls)"
"""A variable of our own, for a function that has called itself: the word of each open call."""
MOST_STEPS = 30_000
MOST_SECONDS = 2
MOST_DEPTH = 60
MOST_ENTRIES = 200
MOST_TEXT = 80
KINDS = {deque: "queue", list: "list", tuple: "list", set: "set", frozenset: "set", dict: "dict"}

Value = dict[str, Any]


def kind_of(value: object) -> str | None:
    return next((kind for base, kind in KINDS.items() if isinstance(value, base)), None)


def is_own_object(value: object) -> bool:
    return type(value).__module__ == "solution" and not kind_of(value)


def fields_of(value: object) -> dict[str, Any]:
    """Those of an own object, and then its class's. No property is called."""
    slots = getattr(value, "__slots__", ())
    fields = {name: getattr(value, name) for name in slots if hasattr(value, name)}
    fields |= getattr(value, "__dict__", {})
    for name, shared in vars(type(value)).items():
        if name[0] != "_" and not hasattr(shared, "__get__"):
            fields.setdefault(name, shared)
    return fields


def opened(name: str, value: Any, ids: set[int]) -> Iterator[tuple[str, Any]]:
    """A variable, or for an object its fields, such as `queue.items`. Adds the objects to `ids`."""
    if is_own_object(value) and name.count(".") < 2:
        ids.add(id(value))
        for key, field in fields_of(value).items():
            yield from opened(f"{name}.{key}", field, ids)
    elif type(value).__module__ == "queue":
        yield name, getattr(value, "queue", value)
    else:
        yield name, value


def text_of(value: object) -> str:
    try:
        return repr(value)
    except Exception:  # The solution's own __repr__ may need a field that is not yet set.
        return object.__repr__(value)


def words_of_calls(calls: list[dict[str, str]]) -> list[str]:
    """Of each call's words by argument, the first whose argument varies from call to call."""
    seen = defaultdict(set)
    for call in calls:
        for name, word in call.items():
            seen[name].add(word)
    return [call[max(call, key=lambda name: len(seen[name]) > 1)] for call in calls if call]


class Reader:
    """Finds the words of one case in a solution's values."""

    def __init__(self, start: str, end: str, listed: list[str]) -> None:
        self.start = start
        self.end = end
        self.known = {start, end, *listed}
        self.is_lock = start.isdigit()
        self.length = len(start)
        self.word_places: dict[tuple[type, int], int] = {}

    def is_word(self, value: object) -> bool:
        if not isinstance(value, str):
            return False
        return value in self.known or (self.is_lock and len(value) == 4 and value.isdigit())

    def is_spelling(self, value: object) -> bool:
        """A letter, or a candidate that is not listed."""
        return isinstance(value, str) and len(value) in (1, self.length)

    def is_path(self, entry: Any) -> bool:
        """A path leads from an end. A tuple that begins with the last word holds its parent."""
        if not (isinstance(entry, (list, tuple)) and entry and all(map(self.is_word, entry))):
            return False
        is_from_an_end = entry[0] == self.start or (entry[0] == self.end and type(entry) is list)
        return is_from_an_end and all(
            sum(a != b for a, b in zip(word, after, strict=True)) == 1
            for word, after in pairwise(entry)
        )

    def words_of(self, entry: Any, depth: int = 0) -> list[str]:
        """What one entry stands for: a path for its end, a record for its word, a level for all."""
        if self.is_word(entry):
            return [entry]
        if depth > 2 or not (kind_of(entry) or is_own_object(entry)):
            return []
        if self.is_path(entry):
            return [entry[-1]]
        parts = list(entry if kind_of(entry) else fields_of(entry).values())
        is_mixed = len(set(map(type, parts))) > 1
        is_record = is_mixed or isinstance(entry, tuple) or is_own_object(entry)
        places = [at for at, part in enumerate(parts) if self.is_word(part)]
        if is_record and places:
            # The first record of a shape has no parent, and so shows where the word itself stands.
            place = self.word_places.setdefault((type(entry), len(parts)), places[0])
            return [parts[place if place in places else places[0]]]
        words = [word for part in parts for word in self.words_of(part, depth + 1)]
        return words[:1] if is_record else words

    def describe(self, value: Any, text: str) -> Value:
        described: Value = {"text": text if len(text) <= MOST_TEXT else text[:MOST_TEXT] + "…"}
        if self.is_word(value):
            return described | {"word": value}
        if is_own_object(value):
            return described | {"kind": "object", "words": None}
        kind = kind_of(value)
        if kind is None or isinstance(value, tuple):
            return described
        entries = list(value)
        if kind == "dict" and entries and not any(map(self.is_word, entries)):
            words = sorted(
                {word for found in map(self.in_bucket, value.values()) for word in found}
            )
            return described | {"kind": "buckets", "words": words or None}
        found = [self.words_of(entry) for entry in entries]
        words = [word for some in found for word in some]
        if entries and not words:
            if all(map(self.is_spelling, entries)):
                return described
            return described | {"kind": kind, "words": None}
        described |= {"kind": kind, "words": sorted(words) if kind == "set" else words}
        numbers = [
            [part for part in entry if type(part) is int]
            for entry in entries
            if isinstance(entry, (list, tuple))
        ]
        if kind != "set" and len(numbers) == len(words) and all(len(n) == 1 for n in numbers):
            described["numbers"] = [number for [number] in numbers]
        return described

    def in_bucket(self, bucket: Any) -> list[str]:
        return list(filter(self.is_word, bucket if kind_of(bucket) else [bucket]))


class Recorder:
    def __init__(self, case: str) -> None:
        """`case` is a line as the harness takes one."""
        start, end, *listed = case.split()
        self.case = case
        self.reader = Reader(start, end, listed)
        self.steps: list[dict[str, Any]] = []
        self.values: list[Value] = []
        self.indexes: dict[str, int] = {}
        self.is_cut = False
        self.deadline = time.monotonic() + MOST_SECONDS
        self.last_lines: dict[FrameType, int] = {}
        self.arguments: dict[FrameType, dict[str, str]] = {}

    def index_of(self, value: Any) -> int:
        key = text = text_of(value)
        # An object's address tells nothing of its words, and is soon another's.
        if " at 0x" in text:
            key = repr(self.reader.describe(value, text))
        if key not in self.indexes:
            self.indexes[key] = len(self.values)
            self.values.append(self.reader.describe(value, text))
        return self.indexes[key]

    def variables(self, stack: list[FrameType]) -> Iterator[tuple[str, Any]]:
        """Outermost first, so that an inner name hides an outer one."""
        module = stack[0].f_globals
        used = {name for frame in stack for name in frame.f_code.co_names}
        yield from ((name, module[name]) for name in sorted(used) if kind_of(module.get(name)))
        shown: set[int] = set()
        for frame in {frame.f_code: frame for frame in stack}.values():
            for name, value in frame.f_locals.items():
                # In its own methods, an object keeps the name that the caller has for it.
                if name.isidentifier() and not (name == "self" and id(value) in shown):
                    yield from opened(name, value, shown)
        codes = [frame.f_code for frame in stack]
        calls = [frame for frame in stack if codes.count(frame.f_code) > 1]
        if calls:
            yield CALLS, words_of_calls([self.arguments[frame] for frame in calls])

    def note(self, frame: FrameType, line: int) -> None:
        stack = [open_frame for open_frame in self.last_lines if open_frame is not frame] + [frame]
        variables = {
            name: value
            for name, value in self.variables(stack)
            if not callable(value) and not isinstance(value, (ModuleType, Iterator))
        }
        self.is_cut = (
            len(self.steps) >= MOST_STEPS
            or len(stack) > MOST_DEPTH
            or time.monotonic() > self.deadline
            or any(kind_of(value) and len(value) > MOST_ENTRIES for value in variables.values())
        )
        if not self.is_cut:
            indexes = {name: self.index_of(value) for name, value in variables.items()}
            self.steps.append({"line": line, "variables": indexes})

    def words_given(self, frame: FrameType) -> dict[str, str]:
        """The word that each argument stands for. Plain words come first."""
        names = frame.f_code.co_varnames[: frame.f_code.co_argcount]
        given = {name: frame.f_locals.get(name) for name in names if name != "self"}
        return {
            name: words[0]
            for name in sorted(given, key=lambda name: not self.reader.is_word(given[name]))
            if kind_of(given[name]) not in ("set", "dict")
            and (words := self.reader.words_of(given[name]))
        }

    def trace(self, frame: FrameType, event: str, _: object) -> Any:
        """Python tells of a line before it runs, so each event ends the line before."""
        code = frame.f_code
        if code.co_filename != FILE or code.co_name.startswith("<"):
            return None
        if event == "call":
            self.arguments[frame] = self.words_given(frame)
            self.last_lines[frame] = frame.f_lineno
        elif event in ("line", "return"):
            self.note(frame, self.last_lines[frame])
            self.last_lines[frame] = frame.f_lineno
        if event == "return":
            del self.last_lines[frame], self.arguments[frame]
        if self.is_cut:
            sys.settrace(None)
            return None
        return self.trace

    def run(self, reply: Callable[[str], str]) -> str:
        """`reply` is what the harness's `load` gave. The recording outlasts an interruption."""
        # A full stack would lose it. Only the lock has many words on a short list.
        if not self.reader.is_lock:
            host.limit_recursion()
        sys.settrace(self.trace)
        try:
            return reply(self.case)
        finally:
            sys.settrace(None)

    def json(self) -> str:
        return json.dumps({"steps": self.steps, "values": self.values, "is_cut": self.is_cut})
