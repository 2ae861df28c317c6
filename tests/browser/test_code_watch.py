"""Watching a Python solution search."""

import pytest
from coding import ENDLESS_THROUGH_MIN, example, judged, wait_for, watch
from hosting import needs_site

pytestmark = needs_site

# Steps to the end, and gives the sentence of each step.
WALK = """
return Array.from({length: Number(document.querySelector("#frame").max)}, () => {
  const why = document.querySelector(".why").textContent;
  document.querySelector("#forward").click();
  return why;
});
"""
LEVELS = """
def ladderLength(start, end, words):
    level, seen, length = [start], {start}, 1
    while level and end not in level:
        following = []
        for word in level:
            for other in words:
                if other not in seen and sum(a != b for a, b in zip(word, other)) == 1:
                    seen.add(other)
                    following.append(other)
        level, length = following, length + 1
    return length if level else 0
"""
RECURSION = """
def ladderLength(start, end, words):
    seen = [False] * len(words)
    def walk(word):
        if word == end:
            return 1
        for at, other in enumerate(words):
            if not seen[at] and sum(a != b for a, b in zip(word, other)) == 1:
                seen[at] = True
                if rest := walk(other):
                    return rest + 1
        return 0
    return walk(start)
"""


@pytest.mark.parametrize(
    ("source", "problem", "told"),
    [
        (example("solutions/127/alphabet.py"), 127, ["waiting loses hit", "waiting gains hot"]),
        (example("solutions/127/bidirectional.py"), 127, ["far gains cog", "layer gains hot"]),
        (example("solutions/127/wildcard.py"), 127, ["gains hot", "gains cog"]),
        (example("solutions/126/parents.py"), 126, ["parents gains", "following gains hot"]),
        (example("solutions/752/wheels.py"), 752, ["gains 0010"]),
        (LEVELS, 127, ["following gains dot", "level gains dot, lot"]),
    ],
    ids=["pairs", "two frontiers", "buckets", "parents", "lock", "levels"],
)
def test_a_right_search_is_followed_and_never_departs(desk, source, problem, told):
    watch(desk, source, problem=problem)
    desk.shows(".ending", "which is right")
    story = " ".join(desk.driver.execute_script(WALK))
    assert [part for part in told if part not in story] == []
    assert desk.all(".departure") == []


def test_a_collection_is_drawn_on_the_graph_forwards_and_back(desk):
    watch(desk, example("slips/sound.py"))

    def waiting():
        [badge] = desk.texts("[data-name=waiting] .badge")
        nodes = desk.texts(".node")
        return [text[:3] for text in nodes if badge in text[3:]], desk.texts(".lit")[0].strip()

    desk.find(".node")
    while "waiting gains hot" not in desk.texts(".why")[0]:
        desk.click("#forward")
    assert waiting() == (["hot"], "waiting.append((other, length + 1))")
    desk.click("#back")
    assert waiting() == ([], "visited.add(other)")
    steps = int(desk.find("#frame").get_attribute("max"))
    desk.click("#every-line")
    assert int(desk.find("#frame").get_attribute("max")) > 10 * steps


@pytest.mark.parametrize(
    ("slip", "case", "sentence", "line"),
    [
        ("counts_steps", None, "returns 4 where the answer is 5", "return length"),
        ("end_not_checked", ("hit", "dot", "hot"), "steps on dot", "waiting.append"),
        ("alphabet_incomplete", ("lip", "zip", "zip"), "its neighbour zip", "popleft"),
        ("no_visited", ("hit", "cog", "hot dot cog"), "hot in waiting a second", "waiting.append"),
        (
            "first_not_shortest",
            ("aa", "bc", "ac ad dd bd bc"),
            "which is nearer the start",
            "waiting.pop",
        ),
    ],
)
def test_the_first_departure_is_marked(desk, slip, case, sentence, line):
    watch(desk, example(f"slips/{slip}.py"), case)
    desk.shows(".departure", sentence)
    desk.click("#jump")
    desk.shows(".line.departs", line)


def test_recursion_is_drawn_and_a_list_of_flags_is_said_not_to_be(desk):
    watch(desk, RECURSION, ("hit", "hot", "hat hot"))
    desk.shows(".departure", "comes to hot in 2 steps, where 1 would do")
    desk.click("#jump")
    assert desk.texts("[data-name='(calls)'] .chip") == ["hit", "hat", "hot"]
    desk.shows("[data-name=seen]", "Not drawn")


def test_endless_recursion_through_a_built_in_function_keeps_its_recording(desk):
    watch(desk, ENDLESS_THROUGH_MIN, ("AAAAAAAA", "CAAAAAAA", "ACAAAAAA CCAAAAAA"), 433)
    desk.shows(".departure", "recurses to ACAAAAAA a second time")


def test_a_verdict_leads_to_its_failing_case(desk):
    assert judged(desk, example("slips/end_not_checked.py"))[1] == "end_not_checked"
    [end] = desk.texts("dd.to")
    desk.click("#watch-failing")
    wait_for(desk, ".departure")
    desk.shows(".departure", f"steps on {end}")


def test_a_case_outside_the_problem_is_refused(desk):
    watch(desk, LEVELS, ("hit", "cogs", "hot"))
    desk.shows("#stage", "does not allow this case")
