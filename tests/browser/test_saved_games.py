"""The Play tab loses no game: not to time, another tab, another list or another release."""

import json
import random
from pathlib import Path

import pytest
from hosting import SITE
from playing import (
    HIT_COG,
    SMALL,
    climbed,
    daily,
    enter,
    figures,
    games_in,
    record_name,
    reopen,
    solve,
    stored,
)

PACKS = Path(__file__).resolve().parents[1] / "packs"
SHARED = "ladder.play"  # Where formats 1 and 2 were kept, for every site of a host.
SAMPLE_LIST = ("--words", "hit,hot,dot,dog,lot,log,cog")

needs_modules = pytest.mark.skipif(bool(SITE), reason="the site's modules are bundled")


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


def test_an_edited_list_or_a_withdrawn_pack_keeps_the_record_and_the_days_pair(
    page, serve, set_clock, tmp_path
):
    pack = tmp_path / "pack.csv"
    pack.write_text("date,from,to\n2027-03-01,cat,hit\n2027-03-02,hit,cog\n")
    url = serve(*SMALL, "--pack", pack).url
    set_clock("2027-03-01T12:00")
    page.open("#play", url)
    solve(page, ["cat", "hat", "hit"])
    set_clock("2027-03-02T12:00")
    page.open("#play", url)
    enter(page, "hot")
    climbed(page, "hit", "hot")
    record = stored(page)

    # A word is added and the pack is withdrawn; then the word that the player stands on goes too.
    for words in [SMALL[1] + ",bat", "hit,dot,dog,cog,cat"]:
        reopen(page, record, serve("--words", words).url)
        page.shows("h1", "hit → cog")
        climbed(page, "hit", "hot")
        enter(page, "dot", "dog", "cog")
        page.shows(".ending h2", "4 steps: par")
        assert figures(page, ".ending") == [2, 2, 2, 2]


def test_quite_another_list_sets_its_own_daily(page, serve):
    page.open("#play", serve(*SMALL).url)
    page.click("#hint")
    page.find(".hinted")
    reopen(page, stored(page), serve("--words", "кот,кит,кик,пик,пир,мир").url)
    page.shows(".notice", "is kept in the archive")
    assert not page.find("h1").get_attribute("textContent").replace("→", "").isascii()


def test_a_list_that_gives_a_shorter_answer_lowers_par(page, serve):
    page.open(HIT_COG, serve(*SMALL).url)
    enter(page, "hot")
    climbed(page, "hit", "hot")
    reopen(page, stored(page), serve("--words", SMALL[1] + ",cot").url, HIT_COG)
    page.shows(".notice", "has changed")
    page.shows(".facts", "Par 3 steps")
    climbed(page, "hit", "hot")


def test_format_1_is_read_and_left_as_it_was(page, serve):
    kept = (PACKS / "saved-game-1.json").read_text()
    reopen(page, kept, serve(*SAMPLE_LIST).url, name=SHARED)
    climbed(page, "hit", "hot")
    assert json.loads(stored(page))["format"] == 3
    enter(page, "dot", "dog", "cog")
    page.shows(".share", "4 steps, par 4 · 0 hints · 0 undos\n●●●●")
    page.driver.refresh()
    page.shows(".ending h2", "Solved")
    assert len(games_in(stored(page))) == 1
    assert stored(page, SHARED) == kept


def test_what_cannot_be_read_is_set_aside(page):
    kept = (PACKS / "saved-game-3.json").read_text()
    for text in [json.dumps(json.loads(kept) | {"format": 99}), kept[:40]]:
        reopen(page, text)
        page.shows(".notice", "set aside")
        assert stored(page, record_name(page) + " unread") == text


@pytest.mark.parametrize("words", [SAMPLE_LIST[1], SAMPLE_LIST[1] + ",emu"], ids=["same", "edited"])
def test_format_2_is_read(page, serve, set_clock, words):
    set_clock("2027-03-02T18:00")
    kept = (PACKS / "saved-game-2.json").read_text()
    reopen(page, kept, serve("--words", words).url, HIT_COG, SHARED)
    climbed(page, "hit", "hot")
    page.shows(".remark", "Change letter 1")
    assert page.find("[name=steps]").get_property("value") == "4"
    page.click("#stats")
    assert figures(page, "dialog") == [2, 2, 2, 2]


def games_taken(page, games, *setups):
    """Stores `games` in format 2, and opens a record with each setup. Gives its games each time."""
    page.open("#play")
    script = """
        const [text, setups, done] = arguments;
        localStorage.setItem("ladder.play", text);
        import("./play/saved.js").then(({ Store }) => done(setups.map((setup) => {
            const store = new Store({ site: "/a/", moves: "change", isBuiltIn: false, ...setup });
            store.open();
            return store.games();
        })));"""
    saved = {"format": 2, "wishes": {}, "games": games}
    return page.driver.execute_async_script(script, json.dumps(saved), setups)


def game_in_format_2(words, day=None, series="A change", **more):
    game = json.loads((PACKS / "saved-game-2.json").read_text())["games"][2]
    if day:
        game["puzzle"]["date"] = f"2027-03-0{day}"
    return game | {"series": series, "ladder": words.split()} | more


@needs_modules
def test_a_visit_without_the_sites_list_leaves_its_games_to_be_taken(page):
    fallback, mended = {"list": "X", "isBuiltIn": True}, {"list": "A"}
    taken = games_taken(page, [game_in_format_2(WON, 1)], fallback, mended)
    assert [len(games) for games in taken] == [0, 1]


@needs_modules
def test_a_site_takes_every_series_of_its_kind_and_a_visitors_list_only_its_own(page):
    games = [
        game_in_format_2(WON, 1, changed=1),
        game_in_format_2(WON, 2, changed=2),
        game_in_format_2("hit hot", 2, "B change", changed=3),
        game_in_format_2(WON, 3, "built-in change", changed=4),
    ]
    own = [{"site": f"/a/ own:{name}.txt", "list": name} for name in "AZ"]
    taken = games_taken(page, games, {"list": "B"}, *own)
    assert [[game["changed"] for game in games] for games in taken] == [[3, 1], [2, 1], []]


@needs_modules
def test_a_practice_game_that_an_old_tab_plays_on_stays_one_game(page):
    for changed, words in enumerate(["hit hot", "hit hot dot", WON, "hit hot"]):
        [games] = games_taken(page, [game_in_format_2(words, changed=changed)], {"list": "A"})
        assert [game["ladder"] for game in games] == [(WON if changed > 1 else words).split()]


def test_format_3_is_read(page, serve, set_clock):
    set_clock("2027-03-02T18:00")
    reopen(page, (PACKS / "saved-game-3.json").read_text(), serve(*SAMPLE_LIST).url, HIT_COG)
    climbed(page, "hit", "hot")
    page.shows(".remark", "Change letter 1")
    page.click("#archive")
    page.click(".unfinished button:last-child")
    page.shows(".title", "Week 3")
    assert page.texts(".clued .rung .tiles") == ["cat", "dot", "dog"]
    page.click("#stats")
    assert figures(page, "dialog") == [1, 1, 1, 1]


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
    games = {"daily": game(took, date="2026-12-26"), "random": game(["bold", "cold", "zold"])}
    assert not ladder.json("check", "cold", "zold", status=1)["valid"]
    set_clock("2026-12-26T12:00")
    saved = {"format": 1, "mode": "daily", "coach": False, "wishes": {}, "games": games}
    reopen(page, json.dumps(saved), name=SHARED)
    climbed(page, "took", "look")
    enter(page, *took[2:])
    page.shows(".ending h2", "Solved in 5 steps")
    page.click("#random")
    climbed(page, "bold", "cold")
    page.click("#hint")
    page.shows(".remark", "Change letter 1")
    enter(page, "zold")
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
    for chosen, outcome in [(file, "Loaded 1 game"), (cut, "is damaged"), (file, "Loaded 0 games")]:
        page.find("dialog [type=file]").send_keys(str(chosen))
        page.shows("dialog [role=status]", outcome)
        assert figures(page, "dialog")[:2] == [2, 2]


def game_of(words, date=None, ended=None, changed=1, **more):
    """A game of hit → cog in format 3."""
    puzzle = {"from": "hit", "to": "cog", "answer": ["hit", "hot", "dot", "dog", "cog"]}
    game = {
        **{"id": f"game {changed}", "moves": "change", "ladder": words.split(), "changed": changed},
        **{"puzzle": puzzle | ({"date": date} if date else {}), "isClued": False, "filled": []},
        **{"hint": None, "hints": 0, "undos": 0, "gaveUp": False},
    }
    return game | ({"ended": ended} if ended else {}) | more


def record_of(games):
    return json.dumps({"format": 3, "knowsRules": True, "wishes": {}, "games": games})


WON = "hit hot dot dog cog"


def test_a_file_drops_no_game_and_says_how_many_it_added(page, serve, set_clock, tmp_path):
    ours = [
        game_of(WON, "2027-03-01", "2027-03-09", changed=9),
        game_of("hit", "2027-03-02", "2027-03-02", changed=8, gaveUp=True),
        game_of(WON, ended="2027-03-01", changed=3),
        game_of("hit hot", "2027-03-09", changed=10),
        game_of(WON, "2027-03-03", "2027-03-03", changed=4),
    ]
    theirs = [
        game_of(WON, "2027-03-01", "2027-03-01", changed=1),
        game_of(WON, "2027-03-02", "2027-03-02", changed=2),
        game_of(WON, ended="2027-03-01", changed=5),
        game_of("hit hot lot", "2027-03-09", changed=6),
        game_of("hit hot", "2027-03-03", changed=11),
    ]
    file = tmp_path / "theirs.json"
    file.write_text(record_of(theirs))
    set_clock("2027-03-09T12:00")
    reopen(page, record_of(ours), serve(*SAMPLE_LIST).url)
    climbed(page, "hit", "hot")
    page.click("#stats")
    page.find("dialog [type=file]").send_keys(str(file))
    page.shows("dialog [role=status]", "Loaded 4 games. 1 game in the file was here already")
    assert figures(page, "dialog") == [5, 5, 0, 3]
    climbed(page, "hit", "hot", "lot")


def test_two_devices_files_of_format_2_keep_both_games_of_a_pair(page, serve, tmp_path):
    saved = json.loads((PACKS / "saved-game-2.json").read_text())
    page.open("#play", serve(*SAMPLE_LIST).url)
    page.click("#stats")
    for played, game in enumerate(saved["games"][:2], 1):
        del game["puzzle"]["date"]
        file = tmp_path / f"{played}.json"
        file.write_text(json.dumps(saved | {"games": [game]}))
        page.find("dialog [type=file]").send_keys(str(file))
        page.until(lambda n=played: figures(page, "dialog")[:2] == [n, n])


def random_game(chance):
    date = chance.choice([None, "2027-03-01", "2027-03-02"])
    words = " ".join(WON.split()[: chance.choice([1, 2, 3, 5, 5])])
    gave_up = words != WON and chance.random() < 0.3
    ended = chance.choice(["2027-03-02", "2027-03-04"]) if gave_up or words == WON else None
    more = {"id": chance.choice("abc"), "gaveUp": gave_up, "hints": chance.randrange(2)}
    if ended and not date and chance.random() < 0.5:
        more |= {"id": more["id"] + " finished", "formerId": more["id"]}
    return game_of(words, date, ended, chance.randrange(3), **more)


@needs_modules
def test_merging_in_any_order_or_twice_gives_the_same_record(page):
    chance = random.Random(1)
    trials = [
        [[random_game(chance) for _ in range(chance.randrange(6))] for _ in range(3)]
        for _ in range(300)
    ]
    page.open("#play")
    merges = """
        const [trials, done] = arguments;
        import("./play/record.js").then(({ merge }) => done(JSON.parse(trials).map(([a, b, c]) => [
            merge(merge(a, b), c), merge(a, merge(b, c)), merge(c, merge(b, a)),
            merge(merge(merge(merge(a, b), b), c), a),
        ])));"""
    outcomes = page.driver.execute_async_script(merges, json.dumps(trials))

    def key(game):
        return game["puzzle"].get("date", game["id"])

    def is_on_time(game):
        won_in_time = game["ladder"][-1] == "cog" and game["ended"] == "2027-03-02"
        return won_in_time and "date" in game["puzzle"]

    for records, (merged, *others) in zip(trials, outcomes, strict=True):
        assert others == [merged] * 3
        kept = {key(game): game for game in merged}
        games = [game for record in records for game in record]
        finished = {game.get("formerId") for game in games}
        games = [game for game in games if "ended" in game or key(game) not in finished]
        assert len(merged) == len({key(game) for game in games})
        for game in games:
            best = kept[key(game)]
            assert best in games
            assert is_on_time(best) >= is_on_time(game)
            assert "ended" in best or ("ended" not in game and best["ladder"] >= game["ladder"])


def test_the_browser_is_asked_to_keep_the_record_and_the_game_says_where_it_is(page, serve):
    page.open(HIT_COG, serve(*SMALL).url)
    page.driver.execute_script("navigator.storage.persist = async () => (window.asked = true)")
    solve(page, WON.split())
    assert page.driver.execute_script("return window.asked")
    page.shows(".ending", "lives only in this browser")
    page.click("#stats")
    page.shows("dialog", "Safari clears it after a week")


def test_a_browser_that_keeps_nothing_says_so_and_still_plays(page, serve):
    page.open(HIT_COG, serve(*SMALL).url)
    page.find(".board li")
    page.driver.execute_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    enter(page, "hot", "dot")
    climbed(page, "hit", "hot", "dot")
    page.shows(".notice", "keeps nothing")
