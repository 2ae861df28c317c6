"""The page's frame and its Solve tab."""

from urllib.parse import urlencode

import pytest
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
