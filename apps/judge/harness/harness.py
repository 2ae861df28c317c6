# Calls a Python solution, with the names that LeetCode imports for it.
# judge-language: Python
# judge-extensions: .py
# judge-comment: #
# judge-needs: python3
# judge-package: python3
# judge-run: env PYTHONHASHSEED=0 PYTHONUNBUFFERED= python3 -B harness.py @FUNCTION@ @PROBLEM@
import ast
import inspect
import sys
import traceback
import types
from collections.abc import Callable
from typing import Any

FILE = "solution.py"
MODULES = "string re collections heapq bisect copy math random itertools functools operator typing"
FUNCTION, PROBLEM = sys.argv[1:]


def describe(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        return f"{FILE}:{error.lineno}: {type(error).__name__}: {error.msg}\n{error.text or ''}"
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    return f"{FILE}:{lines[-1] if lines else 1}: {type(error).__name__}: {error}"


def tries_it_out(statement: ast.stmt) -> bool:
    """Whether this is one of the solution's own tests, which may fail or never end."""
    calls = [node.func for node in ast.walk(statement) if isinstance(node, ast.Call)]
    return not isinstance(statement, (ast.FunctionDef, ast.ClassDef)) and any(
        getattr(call, "attr", getattr(call, "id", "")) in (FUNCTION, "main") for call in calls
    )


def load() -> Callable[..., Any]:
    sys.modules["solution"] = types.ModuleType("solution")
    names = vars(sys.modules["solution"])
    for module in MODULES.split():
        exec(f"import {module} as _; from {module} import *; {module} = _", names)
    exec("import sys; from builtins import pow; xrange = range", names)
    problem = f"{FILE}: {FUNCTION} is neither a function nor a method of a class"
    try:
        with open(FILE, encoding="utf-8") as source:
            tree = ast.parse(source.read(), FILE)
        tree.body = [statement for statement in tree.body if not tries_it_out(statement)]
        exec(compile(tree, FILE, "exec"), names)
    except BaseException as error:  # A script may stop for want of input, with its function made.
        problem = describe(error)

    for owner in [names.get("Solution"), *names.values()]:
        if inspect.isclass(owner) and hasattr(owner, FUNCTION):
            return lambda *arguments: getattr(owner(), FUNCTION)(*arguments)  # noqa: B023
    if FUNCTION in names:
        return lambda *arguments: names[FUNCTION](*arguments)
    print(problem, file=sys.stderr)
    sys.exit(65)


def text_of(answer: Any) -> str:
    if PROBLEM == "126":
        try:
            return "".join(" ".join(ladder) + ";" for ladder in answer)
        except TypeError:
            pass
    return repr(answer)


def serve(solve: Callable[..., Any]) -> None:
    sys.setrecursionlimit(50_000)
    with open(3) as cases, open(4, "w", buffering=1, errors="replace") as replies:
        replies.write("ready\n")
        for line in cases:
            start, end, *words = line.split()
            try:
                reply = "=" + text_of(
                    solve(words, end) if PROBLEM == "752" else solve(start, end, words)
                )
            except MemoryError:
                reply = "!memory"
            except BaseException as error:
                reply = "!" + describe(error)
            replies.write(reply.replace("\n", " ") + "\n")


serve(load())
