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
NEAR = """
def near(word, words):
    return [other for other in words if sum(a != b for a, b in zip(word, other)) == 1]
"""
NODES = """
class Node:
    def __init__(self, word, length):
        self.word = word
        self.length = length
def ladderLength(start, end, words):
    waiting = [Node(start, 1)]
    while waiting:
        node = waiting.pop(0)
        if node.word == end:
            return node.length
        for other in near(node.word, words):
            words.remove(other)
            waiting.append(Node(other, node.length + 1))
"""
SLOTS = NODES.replace(
    "class Node:",
    """class Node:
    __slots__ = ("word", "length")
    def __repr__(self):
        return f"{self.word}:{self.length}"
""",
)
OWN_QUEUE = """
class Queue:
    def __init__(self): self.items = []
    def put(self, item): self.items.append(item)
    def get(self): return self.items.pop(0)
def ladderLength(start, end, words):
    waiting = Queue()
    waiting.put([start, [start]])
    while waiting.items:
        word, path = waiting.get()
        if word == end:
            return len(path)
        for other in near(word, words):
            words.remove(other)
            waiting.put([other, path + [other]])
"""
ALL_LEVELS = """
def ladderLength(start, end, words):
    levels = [[start]]
    while end not in levels[-1]:
        following = {other for word in levels[-1] for other in near(word, words)}
        words = [word for word in words if word not in following]
        levels.append(sorted(following))
    return len(levels)
"""
# It keeps only the first way to each word, and so loses a ladder.
BACKTRACKING = """
def findLadders(start, end, words):
    children, waiting = defaultdict(list), deque([start])
    while waiting:
        word = waiting.popleft()
        for other in near(word, words):
            words.remove(other)
            children[word].append(other)
            waiting.append(other)
    ladders, path = [], [start]
    def extend(word):
        if word == end:
            ladders.append(path[:])
        for other in children[word]:
            path.append(other)
            extend(other)
            path.pop()
    extend(start)
    return ladders
"""
# Its only fault is to count from 1.
DROPS_DEAD_ENDS = """
def openLock(dead, target):
    waiting = deque([("0000", 1)])
    while waiting:
        code, turns = waiting.popleft()
        if code in dead:
            continue
        if code == target:
            return turns
        dead.append(code)
        for at, turn in product((3, 2), (1, 9)):
            waiting.append((f"{code[:at]}{(int(code[at]) + turn) % 10}{code[at + 1:]}", turns + 1))
"""
# Each of these three counts steps for words.
TWO_QUEUES = """
def ladderLength(start, end, words):
    ahead, behind, steps = deque(), deque(), [{start: 0}, {end: 0}]
    ahead.append(start)
    behind.append(end)
    for side in cycle((0, 1)):
        word = behind.popleft() if side else ahead.popleft()
        for other in near(word, words):
            if other in steps[1 - side]:
                return steps[side][word] + steps[1 - side][other] + 1
            if other not in steps[side]:
                steps[side][other] = steps[side][word] + 1
                (behind if side else ahead).append(other)
"""
BEST_FIRST = """
def ladderLength(start, end, words):
    waiting, steps = [(1, start)], {start: 0}
    while waiting:
        _, word = heappop(waiting)
        if word == end:
            return steps[word]
        for other in near(word, words):
            steps[other] = steps[word] + 1
            heappush(waiting, (steps[other] + (other != end), other))
"""
WITH_PLACES = """
def ladderLength(start, end, words):
    waiting, steps = deque([(start, -1)]), {start: 0}
    while waiting:
        word, _ = waiting.popleft()
        if word == end:
            return steps[word]
        for other in near(word, words):
            words.remove(other)
            steps[other] = steps[word] + 1
            waiting.append((other, [a != b for a, b in zip(word, other)].index(True)))
"""
PARENT_FIRST = """
def ladderLength(start, end, words):
    waiting, lengths = deque([(None, start)]), {None: 0}
    while end not in lengths:
        parent, word = waiting.popleft()
        lengths[word] = lengths[parent] + 1
        for other in near(word, words):
            words.remove(other)
            waiting.append((word, other))
    return lengths[end]
"""
METHOD = """
class Solution:
    def ladderLength(self, start, end, words):
        self.end = end
        return self.walk(words, end, [start])
    def walk(self, words, end, path):
        if path[-1] == end:
            return len(path)
        return self.walk(words, end, path + near(path[-1], words)[:1])
"""
ONE_SHORT = """
def minMutation(start, end, bank):
    waiting = deque([(start, 0)])
    while waiting:
        gene, steps = waiting.popleft()
        if end in near(gene, bank):
            return steps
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
        (NEAR + NODES, 127, ["waiting gains cog"]),
        (NEAR + SLOTS, 127, ["waiting gains cog"]),
        (NEAR + OWN_QUEUE, 127, ["waiting.items gains hot.", "waiting.items loses hot."]),
        (NEAR + ALL_LEVELS, 127, ["levels gains dot, lot"]),
        (NEAR + PARENT_FIRST, 127, ["waiting gains dot", "waiting gains cog"]),
    ],
    ids=[
        *("pairs", "two frontiers", "buckets", "parents", "lock", "levels"),
        *("objects", "slots", "own queue", "list of levels", "parent first"),
    ],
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


@pytest.mark.parametrize(
    ("source", "problem", "case", "key", "line"),
    [
        (BACKTRACKING, 126, None, "returns", "return ladders"),
        (DROPS_DEAD_ENDS, 752, ("0000", "0002", "0001"), "returns", "return turns"),
        (DROPS_DEAD_ENDS.replace("continue", "pass"), 752, None, "dead_end", "waiting.append"),
        (ONE_SHORT, 433, ("AAAAAAAA", "CAAAAAAA", "CAAAAAAA"), "returns", "return steps"),
        (NODES.replace("= length", "= lenth"), 127, None, "crashes", "= lenth"),
        (TWO_QUEUES, 127, ("hit", "cog", "hot dot dog log cog bog"), "returns", "return steps"),
        (BEST_FIRST, 127, ("hit", "hot", "hot"), "returns", "return steps"),
        (WITH_PLACES, 127, None, "returns", "return steps"),
        (example("slips/sound.py", ("length + 1", "length + 2")), 127, None, "miscounts", "+ 2"),
        (METHOD, 127, ("hit", "hot", "hat hot"), "detour", "def walk"),
    ],
    ids=[
        *("backtracking", "drops dead ends", "keeps dead ends", "returns 0", "crash in a helper"),
        *("two queues", "best first", "other numbers", "wrong numbers", "recursive method"),
    ],
)
def test_the_line_at_fault_is_marked_and_no_right_one(desk, source, problem, case, key, line):
    watch(desk, NEAR + source, case, problem)
    assert desk.find(".departure").get_attribute("data-departure") == key
    desk.click("#jump")
    desk.shows(".line.departs", line)


def test_it_shows_what_was_printed_and_says_when_the_code_has_changed(desk):
    source = example("slips/counts_steps.py") + "\nprint('loaded')\n"
    assert judged(desk, source.replace("return length", "print('<b>'); return length"))[1]
    desk.click("#watch")
    wait_for(desk, ".ending")
    assert desk.texts("#printed pre") == ["<b>\n"]

    def marked():
        return [desk.find(f"#old-{what}").is_displayed() for what in ("verdict", "recording")]

    assert marked() == [False, False]
    desk.click("#reset")
    assert marked() == [True, True]
    judged(desk)
    assert (marked(), desk.all("#stage > *")) == ([False, False], [])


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
    desk.find(".failing .node")  # The picture moves the button.
    desk.click("#watch-failing")
    wait_for(desk, ".departure")
    desk.shows(".departure", f"steps on {end}")


def test_a_case_outside_the_problem_is_refused(desk):
    watch(desk, LEVELS, ("hit", "cogs", "hot"))
    desk.shows("#stage", "does not allow this case")
