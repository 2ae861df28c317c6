"""Whole games in the Play tab."""

import json
from pathlib import Path

from selenium.webdriver import Keys

ROOT = Path(__file__).resolve().parents[2]
COLD_WARM = "#play?from=cold&to=warm"


def enter(page, *words):
    page.find(".board li")
    page.type("[name=word]", "".join(word + Keys.ENTER for word in words))


def climbed(page, *words):
    selector = ".board li:not(.blank, .goal) .tiles"
    page.until(lambda: page.texts(selector) == list(words))


def stored(page, name="play"):
    return page.driver.execute_script(f"return localStorage.getItem('ladder.{name}')")


def test_a_game_with_slips_hints_an_undo_and_a_reload(page):
    page.open(COLD_WARM)
    enter(page, "xold")
    page.shows(".remark", "not in the word list")
    enter(page, "card")
    page.shows(".remark", "not one step")
    page.click("#coach")
    enter(page, "bold")
    page.shows(".remark", "lost par")
    page.click("#undo")
    climbed(page, "cold")
    page.click("#hint")
    page.shows(".remark", "Change letter 3")
    assert page.texts(".hinted") == ["l"]
    page.click("#hint")
    page.shows(".remark", "Try “cord”")
    enter(page, "CORD", "word")
    climbed(page, "cold", "cord", "word")

    page.driver.refresh()
    climbed(page, "cold", "cord", "word")
    enter(page, "work", "worm", "warm")
    page.shows(".ending h2", "5 steps, 1 over par")
    assert page.texts(".share") == ["ladder · 5 steps, par 4 · 2 hints · 1 undo\n●●○●●"]
    page.shows(".best .picture", "card")
    page.click("#copy")
    page.until(lambda: page.texts(".ending [role=status]") != [""])


def test_the_daily_is_the_commands_and_outlasts_a_random_game(page, ladder):
    page.use_phone()
    page.open("#play")
    page.find(".board li")
    date = json.loads(stored(page))["games"]["daily"]["puzzle"]["date"]
    answer = ladder.json("puzzle", "--daily", date)["puzzles"][0]["ladder"]
    enter(page, answer[1])
    page.click("#random")
    page.click("[name=steps] option", "3")
    page.click("#new")
    page.shows(".game header", "par 3 steps")
    assert not page.scrolls_sideways()
    page.click("#give-up")
    page.find(".best .picture")
    page.click("#daily")
    climbed(page, *answer[:2])
    enter(page, *answer[2:])
    page.shows(".share", f"ladder {date} · 5 steps, par 5")
    assert not page.scrolls_sideways()


def test_a_saved_game_of_format_1_is_read_and_others_are_set_aside(page, serve):
    url = serve("--words", "hit,hot,dot,dog,lot,log,cog").url
    kept = (ROOT / "tests/packs/saved-game-1.json").read_text()

    def reopen(text):
        page.find(".board li")
        page.driver.execute_script("localStorage.setItem('ladder.play', arguments[0])", text)
        page.open("#play", url)

    page.open("#play", url)
    reopen(kept)
    climbed(page, "hit", "hot")
    for text in [json.dumps(json.loads(kept) | {"format": 99}), kept[:40]]:
        reopen(text)
        page.shows(".notice", "set aside")
        assert stored(page, "play.unread") == text
    reopen(kept.replace(json.loads(kept)["games"]["random"]["list"], "0"))
    page.shows(".notice", "another word list")


def test_chinese_and_words_that_look_like_markup(page, serve):
    url = serve("--words", "<b>,<i>,<i好", "--keep-punctuation").url
    page.open("#play?lang=zh&from=<b>&to=<i好", url)
    enter(page, "<i>", "<i好")
    page.shows(".ending h2", "2 步完成")
    assert page.all("main b, main i") == []
    page.click("[name=steps] option", "12")
    page.click("#new")
    page.shows(".notice", "没有这样的题目")


def test_both_languages_have_every_text():
    en, zh = (json.loads((ROOT / f"web/play/{name}.json").read_text()) for name in ("en", "zh"))
    assert en.keys() == zh.keys()
