"""Makes the built package importable, here and in the processes that tests start."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

BUILT = Path(__file__).resolve().parents[2] / "build/test/python"
if not os.environ.get("PYTHONPATH"):
    os.environ["PYTHONPATH"] = str(BUILT)
    sys.path.insert(0, str(BUILT))


@pytest.fixture(scope="session")
def english():
    import wordladder

    return wordladder.Graph.english()


@pytest.fixture(scope="session")
def python():
    """Runs a new interpreter and returns its output. A deadlock there cannot hang the tests."""

    def run(*args):
        done = subprocess.run(
            [sys.executable, *args], capture_output=True, text=True, timeout=120, check=False
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run
