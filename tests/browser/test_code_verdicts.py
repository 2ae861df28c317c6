"""The page gives a solution the verdict and the slip that the command gives it."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from coding import ENDLESS_THROUGH_MIN, LANGUAGES, ROOT, example, judged
from hosting import needs_site
from judging import judge
from test_wrong_solutions import WRONG_ANSWERS

pytestmark = needs_site

OVER_LIMIT = {"too_slow", "out_of_memory"}
# These have several files, or are not UTF-8, and so cannot be pasted. Python 2 has its own test.
LEFT_OUT = ("own_", "gbk", "python2")
slow_to_compile = pytest.mark.skipif(
    os.environ.get("LADDER_PAGE_CPP") != "all", reason="set LADDER_PAGE_CPP=all"
)

A_CALL_FOR_EACH_LEVEL = """
function ladderLength(start, end, words) {
  const unseen = new Set(words);
  function search(level, length) {
    if (level.length === 0) return 0;
    if (level.includes(end)) return length;
    const next = [];
    for (const word of level)
      for (let at = 0; at < word.length; at++)
        for (const letter of "abcdefghijklmnopqrstuvwxyz") {
          const other = word.slice(0, at) + letter + word.slice(at + 1);
          if (unseen.delete(other)) next.push(other);
        }
    // Several calls for each level, so that no browser has room for 5,000 levels.
    return [next].map((words) => [0].map(() => search(words, length + 1))[0])[0];
  }
  return search([start], 1);
}
"""


def solutions():
    """Each one's file extension and source."""
    for pattern in ("examples/s*/**/*", "tests/judge/styles/*", "tests/judge/faults/*"):
        for path in sorted(ROOT.glob(f"{pattern}.*")):
            name = path.name.removesuffix(".txt")
            suffix = name[name.index(".") :]
            if suffix in LANGUAGES and not name.startswith(LEFT_OUT):
                marks = [slow_to_compile] if suffix == ".cpp" else []
                yield pytest.param(suffix, path.read_text(), id=name, marks=marks)


@pytest.mark.parametrize(("suffix", "source"), sorted(solutions(), key=lambda row: row.values[0]))
def test_the_page_and_the_command_agree(desk, ladder, tmp_path, suffix, source):
    path = tmp_path / f"solution{suffix}"
    path.write_text(source)
    with ThreadPoolExecutor() as pool:
        command = pool.submit(judge, ladder, path)
        # The page asks for the problem, where the command tells it from the functions' names.
        problem = 126 if "findLadders" in source else 127
        verdict, slip = judged(desk, source, LANGUAGES[suffix], problem)
    [report] = command.result()
    assert slip == report["slip"]
    # Which limit a runaway meets first depends on the machine.
    assert verdict == report["verdict"] or {verdict, report["verdict"]} == OVER_LIMIT


@pytest.mark.parametrize(
    "row",
    sorted(
        (row for row in WRONG_ANSWERS if Path(row[1]).suffix in LANGUAGES),
        key=lambda row: Path(row[1]).suffix,
    ),
    ids=lambda row: f"{row[0]}-{row[1]}",
)
def test_the_wrong_answers_of_the_commands_tests(desk, row):
    """One of them is in C++, which is too slow to compile for more."""
    slip, name, *changes = row
    source = example(f"solutions/{name}", *changes)
    assert judged(desk, source, LANGUAGES[Path(name).suffix]) == ("wrong_answer", slip)


@pytest.mark.parametrize(
    ("language", "body", "verdicts"),
    [
        ("python", "while True: pass", {"too_slow"}),
        ("python", "return minMutation(a, b, c)", {"crashed"}),
        ("python", "return [bytearray(10**7) for _ in range(999)]", {"out_of_memory"}),
        ("javascript", "for (;;) try { for (;;); } catch {}", {"too_slow"}),
        ("javascript", "return 1 + minMutation(a, b, c)", {"crashed"}),
        ("javascript", "for (;;) c.push([a, b])", OVER_LIMIT),
    ],
)
def test_a_runaway_gets_its_verdict(desk, language, body, verdicts):
    form = "def {}: \n    {}" if language == "python" else "function {} {{ {} }}"
    source = form.format("minMutation(a, b, c)", body)
    assert judged(desk, source, language, 433)[0] in verdicts


@slow_to_compile
@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ("for (volatile int n = 0;; n = n + 1);", "too_slow"),
        ("return c[99].size();", "crashed"),
        ("return minMutation(a, b, c) + minMutation(b, a, c);", "crashed"),
        ("for (;;) c.emplace_back(10'000'000, 'x');", "out_of_memory"),
        ("return steps;", "does_not_compile"),
    ],
)
def test_a_cpp_fault_gets_its_verdict(desk, body, verdict):
    source = f"int minMutation(string a, string b, vector<string>& c) {{ {body} }}"
    assert judged(desk, source, "cpp", 433)[0] == verdict


def test_endless_recursion_that_fills_the_browsers_stack_gets_its_slip_and_line(desk):
    assert judged(desk, ENDLESS_THROUGH_MIN, "python", 433) == ("crashed", "no_visited")
    desk.shows(".fault", "solution.py:6: RecursionError")


def test_a_right_solution_that_needs_a_deeper_stack_is_not_called_wrong(desk, ladder, tmp_path):
    (tmp_path / "levels.js").write_text(A_CALL_FOR_EACH_LEVEL)
    assert judge(ladder, tmp_path / "levels.js")[0]["verdict"] == "accepted"
    said, _ = judged(desk, A_CALL_FOR_EACH_LEVEL, "javascript")
    assert "5000 words it recurses deeper than a browser allows" in said


def test_python_2_is_named(desk):
    assert "Python 2" in judged(desk, "def minMutation(a, b, c):\n    print 'a'\n")[0]
