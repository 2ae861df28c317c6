"""`--case`: a test case, as an online judge shows it."""

import pytest

LIST = '["hot","dot","dog","lot","log","cog"]'
THREE_LINES = f'"hit"\n"cog"\n{LIST}\n'
NAMED = f'beginWord = "hit", endWord = "cog", wordList = {LIST}'
LADDER = ["hit", "hot", "dot", "dog", "cog"]


@pytest.mark.parametrize(
    "case",
    [
        THREE_LINES,
        "\ufeff" + THREE_LINES.replace("\n", "\r\n"),
        THREE_LINES.replace("\n", " "),
        f"hit\ncog\n{LIST}",
        f"```\n{THREE_LINES}```\n",
        NAMED,
        NAMED.replace('"', "'"),
        NAMED.replace('"', "”").replace(" ”", " “").replace(" ", "\u00a0"),
        f"输入：{NAMED}",
        f'Example 1:\n\nInput: {NAMED}\nOutput: [["hit","hot"]]\nExplanation: "hit" -> "hot"',
        f'beginWord =\n"hit"\nendWord =\n"cog"\nwordList =\n{LIST}',
        f'wordList = {LIST}; endWord = "cog"; beginWord = "hit";',
        f'startGene = "HIT", endGene = "COG", bank = {LIST.upper()}',
        f'{{"beginWord": "hit", "endWord": "cog", "wordList": {LIST}}}',
    ],
)
def test_every_usual_form_is_read(ladder, case):
    assert ladder.json("solve", "--case", "-", stdin=case)["ladder"] == LADDER


def test_explain_and_layers_take_a_case_from_a_file(ladder, tmp_path):
    path = tmp_path / "case.txt"
    path.write_text(NAMED, encoding="utf-16")
    assert ladder.json("explain", "--case", path)["ladder"] == LADDER
    assert ladder.json("explain", "--case", path, "--slip", "counts_steps")["slip"]["got"] == 4
    assert ladder.json("layers", "--case", path)["count"] == "2"


def test_an_empty_list_is_not_the_built_in_one(ladder):
    answer = ladder.json("solve", "--case", "-", stdin='"hit" "hot" []', status=1)
    assert answer["reason"] == "end_not_in_list"


def test_what_was_read_and_what_was_not_is_said(ladder):
    assert "passed over" not in ladder("solve", "--case", "-", stdin=THREE_LINES).stderr
    notes = ladder("solve", "--case", "-", stdin=THREE_LINES * 2).stderr
    assert "hit → cog, with 6 words" in notes
    assert "passed over what follows the case, from standard input, line 4" in notes


@pytest.mark.parametrize("case", ['deadends = ["01","11"], target = "02"', '["01","11"]\n"02"'])
def test_a_case_of_the_lock(ladder, case):
    trace = ladder.json("explain", "--case", "-", stdin=case)
    assert (trace["method"], trace["from"], trace["list"]) == ("lock", "00", ["01", "11"])
    assert "a case of the lock" in ladder.error("solve", "--case", "-", stdin=case)


@pytest.mark.parametrize("case", [THREE_LINES, NAMED])
def test_a_case_is_never_taken_for_a_list(ladder, case):
    assert "--case" in ladder.error("solve", "hit", "cog", "--dict", "-", stdin=case)
    assert "--case" in ladder.error("solve", "hit", "cog", "--words", case)


@pytest.mark.parametrize("text", ["", LIST, f'"hit"\n{LIST}', THREE_LINES[:-5], "hit cog hot"])
def test_anything_less_is_refused(ladder, text):
    assert "is not a test case" in ladder.error("solve", "--case", "-", stdin=text)


@pytest.mark.parametrize("more", [("hit", "cog"), ("--words", "hot")])
def test_a_case_takes_no_other_ends_or_list(ladder, more):
    assert "gives both ends and the list" in ladder.error(
        "solve", "--case", "-", *more, stdin=NAMED
    )
