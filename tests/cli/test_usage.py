"""Bad usage, failing output and terminals."""

import contextlib
import os
import pty
import re
import subprocess

import pytest


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ((), "no command"),
        (("sovle",), "did you mean solve"),
        (("cold", "warm"), "try: ladder solve cold warm"),
        (("cold", "warm", "--all"), "try: ladder solve cold warm"),
        (("solve", "cold"), "TO is missing"),
        (("solve", "a", "b", "c"), "'c' is one word too many"),
        (("solve", "", "warm"), "empty"),
        (("solve", "a\nb", "warm"), "control character"),
        (("solve", os.fsdecode(b"caf\xe9"), "warm"), "UTF-8"),
        (("solve", "a", "b", "--dcit", "x"), "did you mean --dict"),
        (("solve", "a", "b", "--method", "best"), "choose auto"),
        (("words", "--top", "-1"), "whole number"),
        (("words", "--top", "0x10"), "whole number"),
        (("words", "--top", "1", "--top", "2"), "more than once"),
        (("words", "--threads", "0"), "whole number"),
        (("words", "--dict", "missing.txt"), "missing.txt"),
        (("words", "--column", "2"), "add --dict"),
        (("batch", "-", "--dict", "-"), "only once"),
    ],
)
def test_bad_usage_gets_one_line(ladder, words, cause):
    assert cause in ladder.error(*words)
    assert cause in ladder.json(*words, status=2)["error"]


def test_values_are_read_as_typed(ladder):
    assert len(ladder("words", "--words", ",".join("abcdefghijk"), "--top", "010").stdout) == 20
    assert ladder("words", "--words=", "--json").stdout == '{"words":[]}\n'
    assert ladder("--words", "-a,-b", "neighbors", "--", "-a").stdout == "-b\n"


def test_every_command_has_help_with_an_example(ladder):
    commands = re.findall(r"^  ([a-z]+) {2,}[A-Z]", ladder("--help").stdout, re.MULTILINE)
    assert len(commands) == 17
    for command in commands:
        assert re.search(f"Example: .*ladder {command}", ladder(command, "--help").stdout)
    assert re.fullmatch(r"ladder \d+\.\d+\.\d+\n", ladder("--version").stdout)


def test_help_has_the_word_list_options_in_brief(ladder):
    brief, whole = (ladder(command, "--help").stdout for command in ("solve", "words"))
    assert brief.index("--via") < brief.index("--dict") < brief.index("'ladder words --help'")
    assert "Repeat to merge" in whole
    assert "Repeat to merge" not in brief


def test_a_closed_pipe_ends_quietly(ladder):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([ladder.path, "words"], **pipes) as process:
        assert process.stdout.readline() == b"a\n"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize("words", [["words"], ["solve", "cold", "warm", "--json"], ["--help"]])
def test_a_full_disk_is_an_error(ladder, words):
    with open("/dev/full", "w") as full:
        done = subprocess.run([ladder.path, *words], stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 2
    assert "No space left" in done.stderr


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_is_for_terminals_that_want_it(ladder, no_color, coloured):
    reader, terminal = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": no_color}
    subprocess.run([ladder.path, "solve", "cold", "warm"], stdout=terminal, env=environment)
    os.close(terminal)
    shown = b""
    with contextlib.suppress(OSError):
        while piece := os.read(reader, 4096):
            shown += piece
    os.close(reader)
    assert b"4 steps" in shown
    assert (b"\x1b[" in shown) == coloured
