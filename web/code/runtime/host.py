"""Fits the judge's harness to Pyodide. python.js calls `load`."""

import functools
import importlib
import sys
from collections.abc import Callable

import harness

MOST_LINKED = 100
SAFE_DEPTH = 300
describe = harness.describe


def describe_and_unlink(error: BaseException) -> str:
    """Python frees a traceback by recursion, and a long one would fill the browser's stack."""
    text = describe(error)
    entries = []
    entry = error.__traceback__
    while entry:
        entries.append(entry)
        entry = entry.tb_next
    while len(entries) > MOST_LINKED:
        entries.pop()
        entries[-1].tb_next = None
    return text


def limit_recursion() -> None:
    """Until the next `load`, RecursionError comes before the browser's stack can fill."""
    sys.setrecursionlimit(SAFE_DEPTH)


def load(source: str, *arguments: str) -> Callable[[str], str] | str:
    """The harness's function from a case to its reply, or else why there is none."""
    sys.stdout = printed = sys.__stdout__
    try:
        reply = harness.load(source, *arguments)
    except harness.LoadError as error:
        return str(error)

    def flushed(line: str) -> str:
        answer = reply(line)
        if printed and not printed.closed:
            printed.flush()
        return answer

    return flushed


harness.describe = describe_and_unlink
# A call through C takes the browser's stack, which holds only a few hundred. Without its C half,
# functools makes `cache` and `lru_cache` of Python.
delattr(sys.modules["_functools"], "_lru_cache_wrapper")
importlib.reload(functools)
# The first imports are slow, and are no part of a solution's time.
harness.leetcode_names()
