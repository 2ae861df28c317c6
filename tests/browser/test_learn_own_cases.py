"""The Learn tab on a learner's own case, as it is really pasted or typed."""

import itertools

import pytest
from test_learn_tab import CLASSIC, frame, open_lesson, value

GENES = 'startGene = "AACCGGTT", endGene = "AAACGGTA", bank = ["AACCGGTA","AACCGCTA","AAACGGTA"]'


def paste(page, box, text):
    page.click("#own")
    page.click(f"[name={box}]")
    page.driver.execute_cdp_cmd("Input.insertText", {"text": text})


@pytest.mark.parametrize(
    ("box", "case"),
    [
        ("words", '"cat"\n"cog"\n["cot","cog"]'),
        ("from", '"cat"\n"cog"\n["cot","cog"]'),
        ("to", 'beginWord =\n"cat"\nendWord =\n"cog"\nwordList =\n["cot","cog"]'),
    ],
)
def test_a_pasted_case_replaces_what_was_there_and_offers_the_slips(page, box, case):
    open_lesson(page)
    paste(page, box, case)
    page.shows(".ending", "cat → cot → cog")
    assert value(page, "words") == "cot,cog"
    page.click("#slip-counts_steps")
    page.shows(".slip h2", "cat → cog")


@pytest.mark.parametrize(
    ("box", "case"),
    [
        ("words", '"cat"\n"cog"\n["cot","co'),
        ("words", '"cat"\n"cog"\n'),
        ("words", '"cog"\n["cot","cog"]'),
        ("words", "beginWord = “cat”, endWord = “co"),
        ("words", 'deadends = ["0201","0101"], targ'),
        ("from", '["cot","cog"]'),
    ],
)
def test_a_case_that_is_cut_short_is_refused_and_not_kept(page, box, case):
    open_lesson(page)
    paste(page, box, case)
    page.shows("[role=alert]", "cut short")
    assert page.all(".stage") == []
    page.click("#chapter-proof")
    page.find(".stage")


@pytest.mark.parametrize(
    "words",
    [
        'const words = ["hot","hog","cog"];',
        '[]string{"hot","hog","cog"}',
        '{"words": ["hot","hog","cog"]}',
    ],
)
def test_a_list_in_brackets_is_whole(page, words):
    open_lesson(page)
    paste(page, "words", words)
    page.shows(".ending", "hit → hot → hog → cog")


def test_a_gene_case_is_problem_433(page):
    open_lesson(page, "chapter=slips")
    paste(page, "words", GENES)
    page.shows("figure", "How many mutations")
    page.click(".guesses button", "2")
    page.shows("figure", "Right.")
    page.shows("figure", "2 mutations")
    page.shows(".source-panel .code", "minMutation")
    assert page.all("#slip-counts_steps") == []
    page.click("#slip-no_visited")
    page.shows(".slip h3", "The same slip in a solution to problem 127")


@pytest.mark.parametrize(("start", "end"), [('"hit",', "“dog”"), ('" hit', "'dog';")])
def test_ends_lose_their_quotation_marks(page, start, end):
    open_lesson(page)
    page.click("#own")
    page.type("[name=from]", start)
    page.type("[name=to]", end)
    page.click("#run")
    page.shows(".ending", "hit → hot → dot → dog")


def test_an_example_chosen_later_beats_text_that_was_not_run(page):
    open_lesson(page)
    page.click("#own")
    page.type("[name=from]", "lot")
    page.click("option[value=shared]")
    page.shows(".why", "red")
    page.click("#method-scan")
    page.shows("[data-method=scan] .why", "red")


def test_an_unlisted_end_is_not_drawn_as_queued(page):
    open_lesson(page, "method=bidirectional&from=hit&to=cog&words=hot")
    assert page.texts(".graph-panel .node text:first-of-type") == ["hit"]


@pytest.mark.parametrize(
    ("at", "word", "verdict", "reason"),
    [
        (1, "hit", "Right.", "the same size"),
        (1, "cog", "Right.", "the same size"),
        (9, "cog", "Right.", "the smaller one"),
        (9, "dot", "Not quite.", "the larger one"),
    ],
)
def test_predicting_which_side_grows(page, at, word, verdict, reason):
    open_lesson(page, f"method=bidirectional&frame={at}")
    page.click("#predict")
    page.shows(".quiz", "A level is about to begin")
    assert frame(page) == at
    page.click(".quiz button", word)
    page.shows(".quiz .verdict", verdict)
    page.shows(".quiz li", reason)


def test_the_jump_shows_where_a_cut_trace_breaks_on_a_phone(page):
    page.use_phone()
    crowd = map("".join, itertools.product("abcdefg", repeat=4))
    open_lesson(page, f"slip=counts_steps&from=aaaa&to=gggg&words={','.join(crowd)}")
    page.driver.execute_script("document.querySelector('#jump').click()")
    page.shows(".outcome", "in the last frame here")
    is_seen = """const { top, bottom } = document.querySelector(".outcome").getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight"""
    page.until(lambda: page.driver.execute_script(is_seen))


def test_an_exported_lesson_keeps_its_question_past_the_lock(page, ladder, tmp_path):
    ladder("explain", "lot", *CLASSIC[1:], "--html", tmp_path / "lesson.html")
    page.open(url=(tmp_path / "lesson.html").as_uri())
    page.click("#chapter-lock")
    page.find("[data-method=lock]")
    page.click("#chapter-proof")
    page.shows("[data-method=alphabet] .why", "lot")
