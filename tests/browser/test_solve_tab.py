"""The page's frame and its Solve tab."""

import itertools
from urllib.parse import urlencode

import pytest
from playing import climbed, enter
from selenium.webdriver import Keys

CLASSIC = ("--words", "hot,dot,dog,lot,log,cog")


def test_it_opens_on_the_commands_own_answer(page, ladder):
    expected = ladder.json("solve", "cold", "warm", "--all")
    page.open()
    page.find(".picture .node")
    assert page.texts(".rungs .tiles") == expected["ladder"]
    assert page.texts(".tile.changed") == [
        next(new for old, new in zip(a, b, strict=True) if old != new)
        for a, b in zip(expected["ladder"], expected["ladder"][1:], strict=False)
    ]
    assert page.texts("h2") == ["4 steps, length 5", f"{expected['count']} shortest ladders"]
    ladders = expected["ladders"]
    assert set(page.texts(".picture .node")) == {word for each in ladders for word in each}
    edges = {edge for each in ladders for edge in zip(each, each[1:], strict=False)}
    assert len(page.all(".picture .edge")) == len(edges)


def test_a_click_avoids_a_word_and_the_address_remembers(page, serve):
    page.open("#solve?from=hit&to=cog", serve(*CLASSIC).url)
    page.click(".node[data-word=dot]")
    page.shows("h2", "The only shortest ladder")
    assert page.texts(".rungs .tiles") == ["hit", "hot", "lot", "log", "cog"]

    page.driver.refresh()
    page.find(".node[data-word=log]").send_keys(Keys.ENTER)
    page.shows(".refusal", "separate islands")
    page.driver.back()
    page.shows("h2", "The only shortest ladder")
    page.click(".avoided")
    page.shows("h2", "2 shortest ladders")


def test_each_no_is_explained_and_offers_a_way_on(page, serve):
    page.open("#solve?from=hit&to=cogs", serve(*CLASSIC).url)
    page.shows(".refusal", "(3 and 4 letters)")
    page.click(".refusal button", "Allow adding and dropping letters")
    page.shows(".refusal", "“cogs” is not in the word list")
    page.click(".refusal button", "End on cogs anyway")
    page.shows("h2", "5 steps, length 6")
    assert page.texts(".rung-note")[-1] == "+ s"

    page.open("#solve?from=cold&to=wrrm")
    page.click(".refusal button", "Try warm")
    page.shows("h2", "4 steps, length 5")


def test_an_unlisted_end_is_allowed_for_that_word_alone(page):
    page.open("#solve?from=cold&to=wram")
    page.click(".refusal button", "End on wram anyway")
    page.shows(".limits", "may be unlisted")
    page.type("[name=from]", "bold" + Keys.ENTER)
    page.until(lambda: page.texts(".rungs .tiles")[:1] == ["bold"])
    page.type("[name=to]", "tial" + Keys.ENTER)
    page.shows(".refusal", "“tial” is not in the word list")
    assert not page.all(".limits")


def test_a_tap_shows_a_words_meaning(page):
    page.resize(320, 568)
    page.open("#solve?from=wrod&to=good")
    page.click(".rungs .word", "good")
    page.click(".rungs .word", "wrod")
    page.shows(".meaning", "No meaning is known for “wrod”")
    page.until(lambda: len(page.texts(".meaning")[-1]) > 5)
    assert not page.scrolls_sideways()
    page.click(".rungs .word", "good")
    assert page.texts(".meaning")[-1] == ""


def test_the_root_opens_play_for_a_player_or_a_pack(page, serve, tmp_path, set_clock):
    page.open("#play?from=cat&to=dog")
    page.find(".board li")
    page.open()
    assert page.all("main.solve")
    page.open("#play?from=cat&to=dog")
    enter(page, "cot")
    climbed(page, "cat", "cot")
    page.open()
    assert page.all("main.play")

    set_clock("2027-03-01T12:00")
    (tmp_path / "pack.csv").write_text("date,from,to\n2027-03-01,head,tail\n")
    page.open("", serve("--pack", tmp_path / "pack.csv").url)
    page.shows("h1", "→ tail")


def test_typing_a_question(page):
    page.open()
    page.type("[name=from]", "Head")
    page.type("[name=to]", "tail" + Keys.ENTER)
    page.until(lambda: page.texts(".rungs .tiles")[-1:] == ["tail"])
    page.click(".choice", "change a letter")
    page.shows("[role=alert]", "at least one")


def test_words_stay_text(page, serve):
    words = ["<b>a</b>", "<b>b</b>", "<i>b</b>"]
    url = serve("--keep-punctuation", "--words", ",".join(words)).url
    page.open("#solve?" + urlencode({"from": words[0], "to": words[2]}), url)
    page.find(".picture .node")
    assert page.texts(".rungs .tiles") == page.texts(".picture .node") == words
    assert page.all("main b, main i") == []


def test_language_and_theme_are_kept(page):
    background = "return getComputedStyle(document.body).backgroundColor"
    page.open("#solve?from=cat&to=dog")
    light = page.driver.execute_script(background)
    page.click("#theme")
    page.click("#language")
    page.shows("h2", "3 步，长度 4")
    page.open()
    page.shows("h2", "4 步，长度 5")
    assert page.driver.execute_script(background) != light


@pytest.mark.parametrize(
    "pair", ["from=stone&to=money", "from=winter&to=summer&moves=change,add-drop,anagram"]
)
def test_it_fits_a_phone(page, pair):
    page.use_phone()
    page.open(f"#solve?{pair}")
    page.find(".picture .node")
    assert not page.scrolls_sideways()
    rungs = page.find(".rungs")
    assert rungs.get_property("scrollWidth") <= rungs.get_property("clientWidth")


@pytest.mark.parametrize(
    ("start", "end", "typo", "meant"),
    [
        ("hosue", "mouse", "hosue", "house"),
        ("wrod", "game", "wrod", "word"),
        ("cold", "warmm", "warmm", "warm"),
        ("cold", "wam", "wam", "warm"),
        ("blak", "white", "blak", "black"),
        ("ｃｏｌｄ", "warm", "ｃｏｌｄ", "cold"),
    ],
)
def test_a_typo_in_either_end_is_pointed_out_and_mended_in_one_tap(page, start, end, typo, meant):
    page.open(f"#solve?from={start}&to={end}")
    page.shows(".notice", f"“{typo}” is not in the word list")
    page.click(".notice button", f"Try {meant}")
    page.until(lambda: meant in page.texts(".rungs :is(li:first-child, li:last-child) .tiles"))
    assert not any(typo in text for text in page.texts(".notice"))


def test_words_to_avoid_may_have_any_case_or_usual_separator(page, serve):
    url = serve("--words", "hit,hot,dot,lot,pot,dog,log,pog,cog").url
    for typed in [
        "DOT; lot",
        "dot Lot",
        "dot，lot",
        "dot、lot",
        "dot；lot",
        "“dot”, “lot”",
        "dot|lot",
    ]:
        page.open("#solve?from=hit&to=cog", url)
        page.type("[name=avoid]", typed + Keys.ENTER)
        page.until(lambda: page.texts(".avoided") == ["dot", "lot"])
        assert page.texts(".rungs .tiles") == ["hit", "hot", "pot", "pog", "cog"]
    page.type("[name=avoid]", "DOT; lot, pot/pog" + Keys.ENTER)
    page.shows(".notice", "“pot/pog” is not in the word list")
    assert page.texts(".avoided") == ["dot", "lot", "pot/pog"]


def test_the_question_outlasts_a_visit_to_another_tab(page, serve):
    page.open("#solve?from=hot&to=dog", serve(*CLASSIC).url)
    page.type("[name=to]", "cog" + Keys.ENTER)
    page.shows("h2", "2 shortest ladders")
    page.click(".node[data-word=dot]")
    page.find(".avoided")
    page.type("[name=from]", "lo")
    page.click("#tab-play")
    page.find(".toolbar")
    page.click("#tab-solve")
    page.until(lambda: page.texts(".answer .tiles") == ["hot", "lot", "log", "cog"])
    assert [box.get_property("value") for box in page.all(".ends input")] == ["lo", "cog"]


def test_a_picture_of_many_ladders_is_all_in_view(page, serve):
    words = ["".join(word) for word in itertools.product("ab", repeat=7)]
    page.open("#solve?from=aaaaaaa&to=bbbbbbb", serve("--words", ",".join(words)).url)
    outside = """
        const frame = document.querySelector(".picture").getBoundingClientRect();
        return [...document.querySelectorAll(".picture .node")]
          .map((node) => node.getBoundingClientRect())
          .filter((box) => box.left < frame.left || box.right > frame.right).length"""
    page.shows("h2", "5,040 shortest ladders")
    for size in [(1360, 900), (320, 568)]:
        page.resize(*size)
        page.until(
            lambda: len(page.all(".node")) == 128 and not page.driver.execute_script(outside)
        )
        assert not page.scrolls_sideways()


def test_everyday_words_are_no_choice_on_a_list_without_grades(page, serve):
    page.open("#solve", serve(*CLASSIC).url)
    assert not page.find("[name=everyday]").is_displayed()


def test_no_english_meaning_is_given_for_a_french_word(page, serve):
    page.open("#solve?from=pain&to=main", serve("--words", "pain,main", "--language", "fr").url)
    page.click(".rungs .word", "pain")
    page.shows(".meaning", "No meaning is known")


def test_an_everyday_ladder_is_offered_and_drawn(page, serve, rare_shortcut):
    page.open("#solve?from=aaa&to=abb", serve("--dict", rare_shortcut).url)
    page.shows(".notice", "One of everyday words takes 3 steps")
    page.click(".notice button")
    everyday = ["aaa", "aac", "abc", "abb"]
    page.until(lambda: page.texts(".rungs .tiles") == page.texts(".picture .node") == everyday)
    page.click(".node[data-word=aac]")
    page.shows(".refusal", "Everyday words alone do not join them")
    page.click(".refusal button", "Allow rarer words")
    page.shows("h2", "2 steps")


@pytest.mark.parametrize(
    ("address", "sentence"),
    [
        (
            "#solve?lang=zh&from=cold&to=warm&moves=jump",
            "“jump”不是一种走法。请在“每一步可以”中勾选。",
        ),
        (
            "#play?lang=zh&from=cold&to=wrrm",
            "“wrrm”不在词表中。题目的起点和终点都必须在词表中，请另选一个词。",
        ),
        ("#play?from=cold&to=cold", "Both ends are “cold”; give “To” another word."),
    ],
)
def test_a_refusal_is_in_the_readers_language(page, address, sentence):
    page.open(address)
    page.find(".notice.error")
    assert page.texts(".notice.error") == [sentence]


def test_a_pasted_case_is_solved_on_its_own_list(page):
    page.resize(320, 640)
    page.open("#solve")
    page.find("[name=to]").clear()
    case = '"hit"\n"cog"\n["hot","dot","dog","lot","log","cog"]'
    page.click("[name=from]")
    page.driver.execute_cdp_cmd("Input.insertText", {"text": case})
    page.shows("h2", "4 steps, length 5")
    page.shows(".reading", "Read 6 words: hot, dot")
    assert page.find("[name=to]").get_attribute("value") == "cog"
    assert not page.scrolls_sideways()
    assert "words=hot,dot" in page.find(".answer a").get_attribute("href")
    page.click(".reading")
    page.shows("h2", "3 steps, length 4")

    page.click("[name=to]")
    page.driver.execute_cdp_cmd("Input.insertText", {"text": 'deadends = ["1"], target = "8"'})
    page.find("[data-method=lock]")
