"""Errors carry a key, arguments and the parameter at fault, for each door to word its own way."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
MESSAGE = re.compile(
    r'(?:\{|Message(?: \w+)?\()\s*"([a-z_0-9]+)",\s*((?:"(?:[^"\\]|\\.)*"\s*)+)[,})]'
)


@pytest.fixture(scope="module")
def patterns():
    """Every English pattern in the source, by key."""
    found = {}
    for path in [*ROOT.glob("src/**/*.?pp"), *ROOT.glob("apps/**/*.?pp")]:
        for key, pieces in MESSAGE.findall(re.sub(r"///.*", "", path.read_text())):
            pattern = re.sub(r'"\s*"', "", pieces.strip())[1:-1]
            if " " in pattern:
                found.setdefault(key, set()).add(pattern)
    assert len(found) > 100
    return found


def test_a_key_names_one_pattern(patterns):
    assert {key: texts for key, texts in patterns.items() if len(texts) > 1} == {}


def test_no_message_spells_an_option_itself(patterns):
    plain = [
        t for texts in patterns.values() for t in texts if re.search(r"(?<!\{)--(?!help)\w", t)
    ]
    assert plain == []


def test_an_error_in_json_has_its_parts(ladder):
    assert ladder.json("words", "--top", "x", status=2) == {
        "error": f"--top cannot be 'x'; give a whole number from 1 to {2**64 - 1}",
        "message": {
            "key": "bad_value",
            "arguments": {
                "parameter": "--top",
                "value": "'x'",
                "remedy": f"give a whole number from 1 to {2**64 - 1}",
            },
            "parts": {
                "parameter": {"parameter": "top"},
                "remedy": {
                    "key": "give_number",
                    "arguments": {"least": "1", "most": str(2**64 - 1)},
                },
            },
        },
        "parameter": "top",
    }
