"""The page has its own words, in each language, for every message that it can meet."""

import json
import re

import pytest
from test_messages import MESSAGE, ROOT

# Source that the page never runs, or whose messages are about options that it never gives.
OTHER_DOORS_SOURCE = """
    src/analysis/ src/api/game. src/api/lexicon. src/io/file. src/io/output. src/judge/
    src/puzzle/budget. src/puzzle/familiarity. src/search/best_ladder. src/service/batch.
    src/service/check. src/service/everyday. src/service/export. src/service/neighbors.
    src/service/puzzle_notes. src/service/solution. src/service/solve. src/service/stats.
    src/service/whole_list. apps/ladder/ apps/judge/ apps/server/query.
"""

# Likewise, among the messages of the remaining source.
OTHER_DOORS_KEYS = """
    already_read avoid_one_a_line avoided_as_one bad_http bad_method bad_title cannot_listen
    dailies_would_move daily_and_exclude do_not_combine ends_chosen_twice ends_unlisted foreign_host
    lock_has_no_list lock_has_own_search no_ends no_file no_route puzzle_option_out_of_range
    request_has_body seed_of_pack too_many_pairs top_rounded two_formats unknown_parameter
    unknown_question unlisted_start case_has_all case_read no_meanings slip_has_own_search
"""


def blanks(pattern):
    return set(re.findall(r"\{(\w+)\}", pattern))


@pytest.fixture(scope="module")
def messages():
    """The key, the blanks and the file of each message in the source."""
    found = []
    for path in [file for top in ("src", "apps", "wasm") for file in ROOT.glob(f"{top}/**/*.?pp")]:
        source, name = re.sub(r"///.*", "", path.read_text()), path.relative_to(ROOT).as_posix()
        for key, pattern in MESSAGE.findall(source):
            # The kinds of skipped entry stand in a table, and share one pattern.
            if key.startswith("skipped_") and "{" not in pattern:
                found.append((key, {"count", "kind", "examples"}, name))
            elif " " in pattern:
                found.append((key, blanks(re.sub(r'"\s*"', "", pattern)), name))
    return found


@pytest.fixture(params=["en", "zh"])
def texts(request):
    return json.loads((ROOT / f"web/shared/refusals/{request.param}.json").read_text())


def test_every_message_that_the_page_can_meet_has_a_text(messages, texts):
    """For a new key, add a text to web/shared/refusals, or else name it above."""
    met = {
        key for key, _, file in messages if not file.startswith(tuple(OTHER_DOORS_SOURCE.split()))
    }
    assert met - set(OTHER_DOORS_KEYS.split()) - texts.keys() == set()


def test_every_text_is_of_a_message_and_has_only_its_blanks(messages, texts):
    known = {key: names for key, names, _ in messages}
    worded = {key: text for key, text in texts.items() if not re.match(r"control\.|offline$", key)}
    assert (worded.keys() | set(OTHER_DOORS_KEYS.split())) - known.keys() == set()
    assert {key: text for key, text in worded.items() if not blanks(text) <= known[key]} == {}


def test_no_text_speaks_of_the_command_line(texts):
    assert [text for text in texts.values() if re.search("--|command|命令行", text)] == []
