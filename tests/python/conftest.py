"""Fixtures for the tests of the Python package."""

import subprocess
import sys

import pytest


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
