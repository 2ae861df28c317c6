"""The Make tab."""

import csv
import io
import json

import pytest
from hosting import needs_site
from making import (
    SHADOW,
    book,
    choose,
    downloaded,
    edit,
    pdf_of,
    printed,
    retype,
    rung,
    settle,
    start,
)
from selenium.webdriver import Keys

PACK = """from,to,answer,clues
cat,dog,cat cot dot dog,It purrs|A baby's bed|A spot|It barks
cold,warm,cold cord card ward warm,Icy|A string|An ace|A sickroom|Mild
hat,hot,hat hit hot,A cap|Strike|Boiling
"""


def open_pack(page, path, contents=PACK):
    path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    page.find("#pack-file").send_keys(str(path))


@pytest.fixture
def three(page, tmp_path):
    """The tab, with PACK open in it."""
    start(page)
    open_pack(page, tmp_path / "three.csv")
    page.shows(".notices", "Opened three.csv: 3 puzzles")
    settle(page)
    return book(page)


def test_the_tab_is_fetched_when_it_is_first_opened(page, before_load):
    before_load("delete Navigator.prototype.serviceWorker")
    scripts = """const names = performance.getEntriesByType("resource").map(({ name }) => name);
        Promise.all(names.filter((name) => name.endsWith(".js")).map((name) => fetch(name)))
          .then((all) => Promise.all(all.map((response) => response.text()))).then(arguments[0])"""
    page.open()
    page.find(".picture .node")
    assert "api/rungs" not in "".join(page.driver.execute_async_script(scripts))
    page.click("#tab-make")
    settle(page)
    assert "api/rungs" in "".join(page.driver.execute_async_script(scripts))
    assert page.find("#print").accessible_name == "Print"


def test_the_choices_shape_the_puzzles(page, ladder):
    start(page, source="any", letters="5", steps="4", number="6")
    answers = book(page)
    assert [[len(word) for word in answer] for answer in answers] == [[5] * 5] * 6
    assert all(ladder.json("check", *answer)["valid"] for answer in answers)
    assert all(word in printed(page) for answer in answers for word in answer)

    choose(page, "number", "8")
    assert book(page)[:6] == answers
    assert len(book(page)) == 8
    choose(page, "number", "501")
    page.shows(".error", "from 1 to 500 puzzles")
    assert len(book(page)) == 8


def test_own_words_and_pairs(page):
    start(page, source="pairs", words="head tail\ncold wrrm\nfour five")
    assert [(answer[0], answer[-1]) for answer in book(page)] == [
        ("head", "tail"),
        ("four", "five"),
    ]
    page.shows(".notices", "“wrrm”")
    choose(page, "source", "ends")
    choose(page, "words", "Fish, crab; seal\nwave sand")
    ends = {word for answer in book(page) for word in (answer[0], answer[-1])}
    assert ends <= {"fish", "crab", "seal", "wave", "sand"}


def test_class_sheets_go_through_the_weeks_spellings(page, ladder):
    start(page, "children", source="through", words="rain, tail, mail, boat, coat, zebra")
    words = {word for answer in book(page) for word in answer}
    assert {"rain", "tail", "mail", "boat", "coat"} <= words
    assert words <= set(ladder.json("words", "--children")["words"])
    page.shows(".notices", "zebra")
    assert "Change the" in printed(page)


def test_each_edit_moves_nothing_else_and_is_undone(page, three):
    def does(selector, expected):
        page.click(selector)
        page.until(lambda: book(page) != three)
        assert expected(book(page))
        page.click("#undo")
        page.until(lambda: book(page) == three)

    a, b, c = three
    does(".contents li:nth-child(2) .again", lambda now: now[::2] == [a, c] and len(now[1]) == 5)
    does(".contents li:nth-child(2) .up", lambda now: now == [b, a, c])
    edit(page, 3)
    does("#remove", lambda now: now == [a, b])
    page.click("#redo")
    page.until(lambda: book(page) == [a, b])


def test_a_rung_is_picked_and_a_clue_rewritten(page, three):
    edit(page, 1)
    page.click(rung(3, ".more"))
    page.click(".tray .chip", "cog")
    page.until(lambda: book(page) == [["cat", "cot", "cog", "dog"], *three[1:]])
    clues = [box.get_property("value") for box in page.all(".ladder textarea")]
    assert clues[:2] == ["It purrs", "A baby's bed"]
    assert clues[2] not in ("", "A spot")

    retype(page.find(rung(2, "textarea")), "<b>Not</b> a cog")
    page.shows(".remark", "gives away “cog”")
    page.until(lambda: "<b>Not</b> a cog" in printed(page))
    page.click("#undo")
    page.until(lambda: "A baby's bed" in printed(page))
    assert book(page)[0][2] == "cog"


def test_a_broken_ladder_stays_out_of_the_pages_until_it_is_whole(page, three):
    edit(page, 1)
    retype(page.find(rung(2, "input")), "HAT" + Keys.ENTER)
    page.shows(".remark", "“dot” is not one step from “hat”")
    assert book(page) == three
    page.click(rung(2, ".more"))
    page.click(".add-rung")
    page.press("hot", Keys.ENTER)
    page.shows(".verdict", "whole: 4 steps")
    page.until(lambda: book(page)[0] == ["cat", "hat", "hot", "dot", "dog"])


def test_a_ban_changes_only_the_puzzles_that_held_the_word(page, three):
    page.type("[name=ban]", "Dot" + Keys.ENTER)
    page.shows(".notices", "Puzzles that changed: 1.")
    assert book(page) == [["cat", "cot", "cog", "dog"], *three[1:]]
    page.type("[name=ban]", "warm" + Keys.ENTER)
    page.shows(".notices", "Puzzles that changed: 2.")
    assert "warm" not in book(page)[1]
    assert page.texts(".bans .chip") == ["dot", "warm"]


def test_a_ban_brings_in_no_rare_word(page, tmp_path):
    start(page)
    open_pack(page, tmp_path / "a.csv", "from,to,answer\nmule,cart,mule male mare care cart\n")
    page.shows(".notices", "Opened")
    page.type("[name=ban]", "male" + Keys.ENTER)
    page.shows(".notices", "Puzzles that changed: 1.")
    assert not {"male", "mure"} & set(book(page)[0])


def test_the_draft_and_its_undo_survive_a_reload(page, three):
    page.click("#draw")
    page.shows(".notices", "replaced the ones that you edited")
    drawn = book(page)
    start(page)
    assert book(page) == drawn != three
    page.click("#undo")
    page.until(lambda: book(page) == three)


def test_a_saved_pack_opens_whole_after_a_spreadsheet(page, three, ladder, tmp_path):
    edit(page, 1)
    retype(page.find(rung(2, "textarea")), '=1+1, a "café" | bed')
    retype(page.find("[name=puzzle-title]"), "Pets")
    for name, value in {"title": "Week 3", "paper": "a5", "per-page": "1"}.items():
        choose(page, name, value)
    pages = printed(page)
    saved = downloaded(page, tmp_path, "Week-3.csv", "#save")
    pack = ladder.json("puzzle", "--pairs", saved)
    assert [puzzle["answer"] for puzzle in pack["puzzles"]] == three
    assert pack["puzzles"][0]["clues"][1] == '=1+1, a "café" | bed'

    # As Excel saves it in much of Europe.
    resaved = io.StringIO()
    rows = csv.reader(io.StringIO(saved.read_text(encoding="utf-8-sig")))
    csv.writer(resaved, delimiter=";").writerows(rows)
    page.driver.execute_script("localStorage.clear()")
    start(page)
    open_pack(page, tmp_path / "excel.csv", resaved.getvalue().encode("cp1252"))
    page.click("dialog [value=windows-1252]")
    page.until(lambda: printed(page) == pages)
    assert page.find("[name=paper]").get_property("value") == "a5"


def test_a_file_that_is_no_pack_loses_nothing(page, three, tmp_path):
    open_pack(page, tmp_path / "book.xlsx", b"PK")
    page.shows(".error", "save it as CSV")
    open_pack(page, tmp_path / "list.txt", "one\ntwo\n")
    page.until(lambda: page.all(".error") and "CSV UTF-8" not in page.texts(".error")[0])
    assert book(page) == three


def test_a_book_prints_on_its_paper_with_nothing_of_the_tab(page, tmp_path, before_load):
    before_load("window.print = () => (window.hasPrinted = true)")
    start(page, "readers", number="100", title="Rungs")
    page.click("#print")
    page.until(lambda: page.driver.execute_script("return window.hasPrinted"))
    size, texts = pdf_of(page, tmp_path / "book.pdf")
    assert size == [6 * 72, 9 * 72]
    assert page.texts("#summary") == [f"100 puzzles on {len(texts)} pages"]
    assert "Rungs" in texts[0]
    assert not any("Who is it for" in text or "Solve" in text for text in texts[:2])


def test_a_pupils_link_opens_the_puzzle_with_its_clues(page, three):
    edit(page, 1)
    page.click("#link")
    link = page.find("dialog .share").text
    assert "cot" not in link
    page.open("", link)
    page.shows("main.play", "A baby's bed")


@needs_site
def test_the_daily_sites_files_make_a_site(page, publish, tmp_path, set_clock, request):
    set_clock("2027-03-01T12:00")
    request.getfixturevalue("three")
    choose(page, "title", "Ours")
    page.click("#site")
    names = ["pack.csv", "site.json"]
    files = {n: downloaded(page, tmp_path, n, "dialog button", n).read_bytes() for n in names}
    assert json.loads(files["site.json"])["start"] == "2027-03-01"
    page.open("", publish(files).url)
    page.shows("h1", "cat → dog")
    assert page.texts(".brand span") == ["Ours"]
    assert page.texts("#faults") == [""]


def test_a_childrens_site_keeps_to_their_words(page, serve, ladder):
    url = serve("--children").url
    start(page, url=url)
    assert page.find("[value=children]").is_selected()
    page.open("#solve?from=black&to=white", url)
    page.find(".rungs")
    assert set(page.texts(".rungs .tiles")) <= set(ladder.json("words", "--children")["words"])


def test_an_own_list_gets_puzzles_at_once(page, serve):
    words = "好人,好心,爱心,爱情,心情"
    start(page, url=serve("--words", words).url)
    assert {word for answer in book(page) for word in answer} <= set(words.split(","))


def test_on_a_phone_in_chinese_a_tap_on_a_page_edits_that_puzzle(page):
    page.resize(320, 568)
    page.open("#make?lang=zh")
    settle(page)
    assert "答案" in printed(page)
    assert not page.find(".contents").is_displayed()
    puzzle = page.driver.execute_script(f"return {SHADOW}.querySelector('[data-puzzle=\"1\"]')")
    page.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", puzzle)
    puzzle.click()
    page.shows(".contents > li:nth-child(2) .verdict", "词梯完整")
    page.click(rung(2, ".more"))
    assert not page.scrolls_sideways()
