"""Timing whole processes."""

import os
import statistics
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


@dataclass
class Run:
    seconds: float
    output: str


def run_once(command: Command) -> Run:
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as notes:
        redirect = [
            (os.POSIX_SPAWN_DUP2, file.fileno(), n) for n, file in ((1, output), (2, notes))
        ]
        words = [str(word) for word in command]
        start = time.perf_counter()
        _, status = os.waitpid(
            os.posix_spawnp(words[0], words, os.environ, file_actions=redirect), 0
        )
        seconds = time.perf_counter() - start
        if status != 0:
            notes.seek(0)
            raise SystemExit(f"{notes.read()}benchmark failed: {' '.join(words)}")
        output.seek(0)
        return Run(seconds, output.read())


def race(runs: int, *commands: Command) -> list[Run]:
    """Each command's median. They take turns, so that a noisy moment falls on all alike."""
    rounds = [[run_once(command) for command in commands] for _ in range(runs)]
    return [
        Run(statistics.median(run.seconds for run in own), own[0].output)
        for own in zip(*rounds, strict=True)
    ]


def peak_megabytes(command: Command) -> float:
    """By GNU time: a child of this large process would be charged with its memory too."""
    with tempfile.NamedTemporaryFile("r") as report:
        run_once(["/usr/bin/time", "-f", "%M", "-o", report.name, *command])
        return int(report.read()) * 1024 / 1e6


def named_values(command: Command) -> dict[str, float]:
    """The "name value" lines that one of the C++ benchmarks prints."""
    lines = run_once(command).output.splitlines()
    return {name: float(value) for name, value in map(str.split, lines)}
