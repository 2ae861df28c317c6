"""The package's documentation, stubs and version."""

import ast
import doctest
import re
from pathlib import Path

import pytest
import wordladder

ROOT = Path(__file__).resolve().parents[2]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_in_the_manual(page):
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False)
    assert tried > 1
    assert failed == 0


def test_the_example_in_the_docstring():
    assert tuple(doctest.testmod(wordladder)) == (0, 3)


def test_everything_public_is_documented():
    manual = (ROOT / "docs/python.md").read_text()
    items = {name: getattr(wordladder, name) for name in wordladder.__all__}
    for owner in (wordladder.Graph, wordladder.Lock, wordladder.Explanation):
        items |= {name: getattr(owner, name) for name in public(vars(owner))}
    items |= {name: getattr(wordladder.leetcode, name) for name in wordladder.leetcode.__all__}
    for name, item in items.items():
        assert item.__doc__, name
        assert re.search(rf"`(\w+\.)?{name}\b", manual), name


def public(names):
    return {name for name in names if not name.startswith("_")}


def test_the_stub_names_what_the_module_has():
    def declared(node):
        return {item.name: item for item in node.body if hasattr(item, "name")}

    core = wordladder._core
    stub = declared(ast.parse(Path(core.__file__).with_name("_core.pyi").read_text()))
    assert set(stub) | {"version"} == public(vars(core))
    for name, node in stub.items():
        if isinstance(node, ast.ClassDef):
            assert public(declared(node)) == public(vars(getattr(core, name)))


def test_one_version(ladder):
    assert ladder("--version").stdout == f"ladder {wordladder.__version__}\n"
    assert f'\nversion = "{wordladder.__version__}"' in (ROOT / "pyproject.toml").read_text()
