"""The Play tab loses no game: not to time, another tab, another list or another release."""

import json
from pathlib import Path

from playing import HIT_COG, SMALL, climbed, daily, enter, figures, games_in, reopen, stored

PACKS = Path(__file__).resolve().parents[1] / "packs"
SAMPLE_LIST = ("--words", "hit,hot,dot,dog,lot,log,cog")


def test_an_unfinished_daily_goes_to_the_archive(page, ladder, set_clock):
    first, second = (daily(ladder, day) for day in ["2027-03-01", "2027-03-02"])
    set_clock("2027-03-01T12:00")
    page.open("#play")
    enter(page, first[1])
    climbed(page, *first[:2])
    set_clock("2027-03-02T12:00")
    page.driver.refresh()
    climbed(page, second[0])
    page.shows(".kind", "Today’s puzzle · March 2, 2027")
    page.click("#archive")
    page.click(".days .begun")
    climbed(page, *first[:2])
    page.shows(".kind", "From the archive · March 1, 2027")


def test_two_tabs_keep_both_games_and_stay_in_step(page, serve):
    url = serve(*SMALL).url
    driver = page.driver
    page.open(HIT_COG, url)
    page.find(".board li")
    first = driver.current_window_handle
    driver.switch_to.new_window("tab")
    second = driver.current_window_handle
    try:
        page.open("#play?from=cat&to=dot", url)
        enter(page, "hat")
        climbed(page, "cat", "hat")
        page.open(HIT_COG, url)
        page.find(".board li")
        driver.switch_to.window(first)
        enter(page, "hot")
        climbed(page, "hit", "hot")
        driver.switch_to.window(second)
        climbed(page, "hit", "hot")
        enter(page, "lot")
        climbed(page, "hit", "hot", "lot")
    finally:
        driver.switch_to.window(second)
        driver.close()
        driver.switch_to.window(first)
    climbed(page, "hit", "hot", "lot")
    page.open("#play?from=cat&to=dot", url)
    climbed(page, "cat", "hat")


def test_a_new_puzzle_or_a_link_keeps_the_game_under_way(page, serve):
    url = serve(*SMALL).url
    page.open(HIT_COG, url)
    enter(page, "hot")
    climbed(page, "hit", "hot")
    page.click("[name=steps] option", "2")
    page.click("#new")
    page.shows(".notice", "hit → cog is kept")
    page.click("#resume")
    climbed(page, "hit", "hot")

    page.open("#play?from=cat&to=dot", url)
    enter(page, "hat")
    climbed(page, "cat", "hat")
    page.click("#archive")
    assert page.texts(".unfinished b") == ["cat → dot", "hit → cog"]
    page.click(".unfinished button:last-child")
    climbed(page, "hit", "hot")


def test_each_list_keeps_its_own_games(page, serve):
    one, other = serve(*SMALL).url, serve(*SAMPLE_LIST).url
    page.open(HIT_COG, one)
    enter(page, "hat")
    climbed(page, "hit", "hat")
    reopen(page, stored(page), other, HIT_COG)
    climbed(page, "hit")
    enter(page, "hot")
    climbed(page, "hit", "hot")
    reopen(page, stored(page), one)
    climbed(page, "hit", "hat")
    assert len(games_in(stored(page))) == 2


def test_format_1_becomes_format_2_and_others_are_set_aside(page, serve):
    url = serve(*SAMPLE_LIST).url
    kept = (PACKS / "saved-game-1.json").read_text()
    reopen(page, kept, url)
    climbed(page, "hit", "hot")
    assert json.loads(stored(page))["format"] == 2
    enter(page, "dot", "dog", "cog")
    page.shows(".share", "4 steps, par 4 · 0 hints · 0 undos\n●●●●")
    for text in [json.dumps(json.loads(kept) | {"format": 99}), kept[:40]]:
        reopen(page, text, url)
        page.shows(".notice", "set aside")
        assert stored(page, "play.unread") == text


def test_format_2_is_read(page, serve, set_clock):
    set_clock("2027-03-02T18:00")
    reopen(page, (PACKS / "saved-game-2.json").read_text(), serve(*SAMPLE_LIST).url, HIT_COG)
    climbed(page, "hit", "hot")
    page.shows(".remark", "Change letter 1")
    page.click("#stats")
    assert figures(page, "dialog") == [2, 2, 2, 2]


def test_games_of_the_released_built_in_list_can_be_finished(page, ladder, set_clock):
    """The daily is no longer that day's, and the other game's goal has left the list."""

    def game(words, **more):
        steps = len(words) - 1
        puzzle = {"from": words[0], "to": words[-1], "steps": steps, "ladder": words, **more}
        return {
            **{"list": "58d6f7914852cc2e", "moves": "change", "puzzle": puzzle | {"grade": "easy"}},
            **{"ladder": words[:2], "left": [steps, steps - 1]},
            **{"hint": None, "hints": 0, "undos": 0, "gaveUp": False},
        }

    took = ["took", "look", "loot", "lost", "lest", "west"]
    games = {"daily": game(took, date="2026-12-26"), "random": game(["okra", "okay", "mkay"])}
    assert not ladder.json("check", "okay", "mkay", status=1)["valid"]
    set_clock("2026-12-26T12:00")
    saved = {"format": 1, "mode": "daily", "coach": False, "wishes": {}, "games": games}
    reopen(page, json.dumps(saved))
    climbed(page, "took", "look")
    enter(page, *took[2:])
    page.shows(".ending h2", "Solved in 5 steps")
    page.click("#random")
    climbed(page, "okra", "okay")
    page.click("#hint")
    page.shows(".remark", "Change letter 1")
    enter(page, "mkay")
    page.shows(".ending h2", "Solved in 2 steps")
    assert figures(page, ".ending") == [2, 2, 1, 1]


def test_statistics_go_to_another_device_in_a_file(page, serve, tmp_path):
    here, there = serve(*SMALL).url, serve(*SMALL).url
    downloads = {"behavior": "allow", "downloadPath": str(tmp_path)}
    page.driver.execute_cdp_cmd("Page.setDownloadBehavior", downloads)
    page.open(HIT_COG, here)
    enter(page, "hot", "dot", "dog", "cog")
    page.find(".ending h2")
    page.click("#stats")
    page.click("#save-file")
    [file] = page.until(lambda: list(tmp_path.glob("ladder-*.json")))

    page.open("#play?from=cat&to=hit", there)
    enter(page, "hat", "hit")
    page.find(".ending h2")
    page.click("#stats")
    cut = tmp_path / "cut.json"
    cut.write_text(file.read_text()[:-9])
    for chosen, outcome in [(file, "Loaded 1 game"), (cut, "is damaged"), (file, "Loaded 1 game")]:
        page.find("dialog [type=file]").send_keys(str(chosen))
        page.shows("dialog [role=status]", outcome)
        assert figures(page, "dialog")[:2] == [2, 2]


def test_a_browser_that_keeps_nothing_says_so_and_still_plays(page, serve):
    page.open(HIT_COG, serve(*SMALL).url)
    page.find(".board li")
    page.driver.execute_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    enter(page, "hot", "dot")
    climbed(page, "hit", "hot", "dot")
    page.shows(".notice", "keeps nothing")
