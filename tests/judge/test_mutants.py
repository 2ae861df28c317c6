"""Small changes to right solutions. The judge must refuse each that a separate corpus shows wrong.

LADDER_MUTANTS=all tries every mutant, in place of a seeded sample.
"""

import os
import random
import re
import subprocess

import pytest
from judging import BOUNDS, EXAMPLES, TOOLS, changes, judge, require_toolchain, right_answer

SAMPLE = {".py": 8, ".js": 4, ".go": 2, ".java": 1, ".cpp": 1}
SWAPS = [
    (" == ", " != "), (" != ", " == "), (" === ", " !== "), (" <= ", " < "), (" < ", " <= "),
    (" > ", " >= "), (" > ", " < "), (" not in ", " in "), ("if other in", "if other not in"),
    (" and ", " or "), ("&&", "||"), (r"\|\|", "&&"), (r"!(?=\w)", ""), (r" \+ 1\b", " - 1"),
    (r"\b0\b", "1"), (r"\b1\b", "0"), (r"\b1\b", "2"), (r"\b2\b", "1"), (r"\b4\b", "3"),
    (r"\b9\b", "8"), (r"\b10\b", "9"), ("'a'", "'b'"), ("'z'", "'y'"), ('"abc', '"bc'),
    ("lmn", "ln"), ("ACGT", "AGT"), ("popleft", "pop"), (r"range\(len", "range(1, len"),
]  # fmt: skip


def mutants(path):
    lines = path.read_text().splitlines(keepends=True)
    for at, line in enumerate(lines):
        if line[0] not in " \t" or line.lstrip().startswith(("#", "//")):
            continue
        variants = [
            line[: match.start()] + new + line[match.end() :]
            for old, new in SWAPS
            for match in re.finditer(old, line)
        ]
        if not re.search(r"[{}:,]\s*$|^\s*$|:=", line):
            variants.append(re.sub(r"\S.*", "pass" if path.suffix == ".py" else ";", line))
        for variant in variants:
            yield path, at + 1, "".join([*lines[:at], variant, *lines[at + 1 :]])


def chosen_mutants():
    for extension in TOOLS:
        every = [m for path in sorted(EXAMPLES.glob(f"*/*{extension}")) for m in mutants(path)]
        if os.environ.get("LADDER_MUTANTS") != "all":
            every = random.Random(1).sample(every, SAMPLE[extension])
        for path, line, source in every:
            yield pytest.param(path, source, id=f"{path.name}:{line}")


def corpus(problem):
    """Random walks, which share nothing with the judge's cases."""
    chance = random.Random(problem)
    alphabet, _, most, shortest, longest = BOUNDS[problem]
    for _ in range(40 if problem == 752 else 600):
        letters = alphabet if problem == 752 else chance.sample(alphabet, chance.randint(2, 4))
        word = "".join(chance.choices(letters, k=chance.randint(shortest, longest)))
        walk = ["0000" if problem == 752 else word]
        for _ in range(chance.randint(2, min(most, 30))):
            walk.append(
                chance.choice([w for w in changes(problem, walk[-1]) if set(w) <= {*letters}])
            )
        start, end = walk[0], walk[-1]
        words = [word for word in dict.fromkeys(walk) if chance.random() < 0.85]
        if problem == 752:
            words = [word for word in words if word != end and (word != start or len(words) < 5)]
        if words and start != end:
            yield start, end, chance.sample(words, min(most, len(words)))


# For each language: a program around the solution, and how to run it. It prints one answer a line.
DRIVERS = {
    ".py": (
        "SOURCE\nfor line in open(0):\n    a, b, *w = line.split(); print(Solution().CALL)",
        "python3 main.py",
    ),
    ".js": (
        "SOURCE\nfor (const line of require('fs').readFileSync(0, 'utf8').trim().split('\\n')) {"
        "const [a, b, ...w] = line.split(' '); console.log(JSON.stringify(CALL)); }",
        "node main.js",
    ),
    ".go": (
        'package main\nimport ("bufio"; "fmt"; "os"; "strings")\nSOURCE\n'
        "func main() { for in := bufio.NewScanner(os.Stdin); in.Scan(); {"
        "f := strings.Fields(in.Text()); a, b, w := f[0], f[1], f[2:]; _ = a;"
        "fmt.Println(CALL) } }",
        "go run main.go",
    ),
    ".java": (
        "import java.util.*; class Main { public static void main(String[] unused) {"
        "for (Scanner in = new Scanner(System.in); in.hasNextLine();) {"
        'String[] f = in.nextLine().split(" "), v = Arrays.copyOfRange(f, 2, f.length);'
        "String a = f[0], b = f[1]; var w = WORDS; System.out.println(new Solution().CALL); } } }"
        "\nSOURCE",
        "java main.java",
    ),
    ".cpp": (
        "SOURCE\n#include <iostream>\n#include <sstream>\n"
        "void show(int n) { cout << n; } void show(string s) { cout << s << ' '; }"
        "void show(auto all) { cout << '['; for (auto one : all) show(one); cout << ']'; }"
        "int main() { for (string line, a, b, c; getline(cin, line); cout << endl) {"
        "istringstream in(line); vector<string> w; for (in >> a >> b; in >> c;) w.push_back(c);"
        "show(Solution().CALL); } }",
        "g++ -std=c++20 main.cpp && ./a.out",
    ),
}
CALLS = {
    127: "ladderLength(a, b, w)",
    126: "findLadders(a, b, w)",
    433: "minMutation(a, b, w)",
    752: "openLock(w, b)",
}


def answers(folder, extension, problem, source, cases):
    program, command = DRIVERS[extension]
    program = program.replace("CALL", CALLS[problem])
    program = program.replace("WORDS", "List.of(v)" if problem < 200 else "v")
    (folder / f"main{extension}").write_text(program.replace("SOURCE", source))
    lines = "".join(" ".join([start, end, *words]) + "\n" for start, end, words in cases)
    printed = subprocess.check_output(
        command, shell=True, cwd=folder, input=lines, text=True, timeout=600
    )
    for line in printed.splitlines():
        ladders = [re.findall("[a-z]+", part) for part in re.findall(r"\[([^][]+)\]", line)]
        yield sorted(ladders) if problem == 126 else int(line)


@pytest.mark.parametrize(("path", "source"), list(chosen_mutants()))
def test_a_mutant_is_refused_with_cause_or_is_right(ladder, tmp_path, path, source):
    require_toolchain(path)
    problem = int(path.parent.name)
    (tmp_path / path.name).write_text(source)
    [report] = judge(ladder, tmp_path / path.name)
    if report["verdict"] == "accepted":
        cases = list(corpus(problem))
        got = list(answers(tmp_path, path.suffix, problem, source, cases))
        assert got == [right_answer(problem, *case) for case in cases]
    elif report["verdict"] == "wrong_answer":
        case = report["case"]
        assert case["got"] != right_answer(problem, case["from"], case["to"], case["words"])
    elif report["verdict"] == "does_not_compile":
        assert path.suffix != ".py", "a mutant is meant to be well formed"
    print(report["verdict"], report["slip"])


@pytest.mark.parametrize("name", ["752/wheels.py", "433/genes.js", "126/parents.go"])
def test_an_unchanged_solution_agrees_with_the_corpus(tmp_path, name):
    path = EXAMPLES / name
    require_toolchain(path)
    problem = int(path.parent.name)
    cases = list(corpus(problem))
    got = list(answers(tmp_path, path.suffix, problem, path.read_text(), cases))
    assert got == [right_answer(problem, *case) for case in cases]
    assert len({str(answer) for answer in got}) > 3
