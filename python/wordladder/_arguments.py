"""Checks on arguments, with errors that name them."""

import operator
from collections.abc import Collection

MOST_THREADS = 1024


def whole(name: str, value: int, least: int = 1, most: int = 2**32 - 1) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an int, not {type(value).__name__}")
    if not least <= value <= most:
        raise ValueError(f"{name} cannot be {value}; give a number from {least} to {most}")
    return operator.index(value)


def whole_or_none(name: str, value: int | None, most: int = 2**32 - 1) -> int | None:
    return None if value is None else whole(name, value, most=most)


def thread_count(threads: int | None) -> int:
    """As the library takes it: 0 for every core."""
    return whole_or_none("threads", threads, MOST_THREADS) or 0


def one_of(name: str, value: str, choices: Collection[str]) -> str:
    if value not in choices:
        raise ValueError(f"{name} cannot be {value!r}; choose from {', '.join(map(repr, choices))}")
    return value
