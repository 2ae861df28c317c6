"""Whole games in the Play tab."""

import http.server
import itertools
import json
import re
import threading
import urllib.error
import urllib.request
from pathlib import Path

import pytest
from playing import HIT_COG, SMALL, climbed, daily, enter, figures, solve
from selenium.webdriver import Keys

ROOT = Path(__file__).resolve().parents[2]


def test_a_game_with_typos_hints_an_undo_and_a_reload(page, serve):
    page.open("#play?from=hot&to=cog", serve("--words", "hot,hat,dot,lot,dog,log,cog").url)
    enter(page, "xot")
    page.shows(".remark", "not in the word list")
    enter(page, "dog")
    page.shows(".remark", "not one step")
    page.click("#coach")
    enter(page, "hat")
    page.shows(".remark", "lost par")
    page.click("#undo")
    climbed(page, "hot")
    page.click("#hint")
    page.shows(".remark", "Change letter 1")
    assert page.texts(".hinted") == ["h"]
    page.click("#hint")
    page.shows(".remark", "Try “dot”")
    enter(page, "DOT", "lot")
    climbed(page, "hot", "dot", "lot")

    page.driver.refresh()
    climbed(page, "hot", "dot", "lot")
    enter(page, "log", "cog")
    page.shows(".ending h2", "4 steps, 1 over par")
    assert page.texts(".share") == ["ladder · 4 steps, par 3 · 2 hints · 1 undo\n●○●●\nhot → cog"]
    page.shows(".best .picture", "dog")
    assert page.texts(".losses li") == ["Step 2, “lot”, lost 1 step. “dog” would have lost none."]
    page.click(".copy")
    page.until(lambda: page.texts(".ending [role=status]") != [""])


def test_how_to_play_explains_par_marks_and_streak_and_shows_until_it_is_put_away(page):
    page.open("#play")
    page.find(".board li")
    assert [line.is_displayed() for line in page.all(".rules li")] == [True] * 4
    assert re.search("Par is.*●.*○.*×.*streak", " ".join(page.texts(".rules li")))
    page.click("#understood")
    page.until(lambda: not page.find(".rules").is_displayed())
    page.open("#play")
    page.find(".board li")
    assert not page.find(".rules").is_displayed()
    page.click("#help")
    page.until(lambda: page.find(".rules").is_displayed())


def test_dailies_are_the_commands_and_make_a_streak(page, ladder, set_clock):
    for day in ["2027-03-01", "2027-03-02"]:
        set_clock(f"{day}T21:30")
        page.open("#play")
        answer = daily(ladder, day)
        enter(page, *answer[1:])
        page.shows(".share", f"ladder {day} · {len(answer) - 1} steps, par {len(answer) - 1}")
    assert figures(page, ".ending") == [2, 2, 2, 2]
    [first] = page.texts(".countdown b")
    assert re.fullmatch(r"02:2\d:\d\d", first)
    page.until(lambda: page.texts(".countdown b")[0] < first)

    # A day that was missed can be played from the archive, but too late to mend the streak.
    set_clock("2027-03-05T08:00")
    page.open("#play")
    page.click("#archive")
    assert page.texts(".days .solved") == ["1●", "2●"]
    assert not page.find("[data-day='2027-03-06']").is_enabled()
    page.click("#earlier")
    page.shows(".month", "February 2027")
    page.click("#later")
    page.click("[data-day='2027-03-03']")
    page.shows(".kind", "From the archive · March 3, 2027")
    answer = daily(ladder, "2027-03-03")
    enter(page, answer[1], *answer)
    page.shows(".ending h2", "2 over par")
    page.click("#stats")
    assert figures(page, "dialog") == [3, 3, 0, 2]
    assert page.texts(".chart .bar") == ["2", "0", "1", "0", "0", "0"]

    page.open("#play?day=2027-04-01")
    page.shows(".notice", "not out yet")


def test_giving_up_asks_first(page, serve):
    page.open(HIT_COG, serve(*SMALL).url)
    page.click("#give-up")
    page.find("dialog")
    page.press(Keys.ENTER)
    enter(page, "hot")
    climbed(page, "hit", "hot")
    page.click("#give-up")
    page.click("#confirm")
    page.shows(".best", "hit → hot → dot → dog → cog")
    assert figures(page, ".ending") == [1, 0, 0, 0]


def test_east_to_west_is_playable(page, ladder):
    page.open("#play?from=east&to=west")
    enter(page, *ladder.json("solve", "east", "west")["ladder"][1:])
    page.shows(".ending h2", "Solved")


def test_par_is_the_answers_steps_and_hints_prefer_everyday_words(page, serve, rare_shortcut):
    url = serve("--dict", rare_shortcut).url
    page.open("#play?from=aaa&to=abb", url)
    page.shows(".facts", "Par 3 steps")
    page.click("#coach")
    page.click("#hint")
    page.shows(".remark", "Change letter 3")
    page.click("#hint")
    page.shows(".remark", "Try “aac”")
    enter(page, "aac")
    climbed(page, "aaa", "aac")
    assert page.texts(".remark") == ["", ""]
    enter(page, "abc", "abb")
    page.shows(".share", "3 steps, par 3 · 2 hints · 0 undos\n●●●")
    page.shows(".best", "aaa → aac → abc → abb")
    page.shows(".best", "aaa → aba → abb")

    page.find(".best .node")  # The picture moves what is below it.
    page.click("summary")
    page.type(".practice [name=from]", "aaa")
    page.type(".practice [name=to]", "abb" + Keys.ENTER)
    climbed(page, "aaa")
    enter(page, "aba", "abb")
    page.shows(".ending h2", "Brilliant! Solved in 2 steps, 1 under par")
    page.shows(".share", "●●★")
    assert figures(page, ".ending")[:2] == [2, 2]


def test_the_ending_explains_rarer_words_and_only_then_asks_for_them(page):
    asked = "return performance.getEntries().some(({name}) => /api.(meanings|review)/.test(name))"
    page.open("#play?from=cat&to=oaf")
    enter(page, "oat")
    climbed(page, "cat", "oat")
    assert not page.driver.execute_script(asked)
    enter(page, "oaf")
    page.find(".glossary")
    explained = dict(zip(page.texts(".glossary dt"), page.texts(".glossary dd"), strict=True))
    assert "cat" not in explained
    assert "clumsy" in explained["oaf"]


def test_dailies_from_a_pack_until_it_runs_out(page, serve, set_clock, tmp_path):
    pack = tmp_path / "pack.csv"
    pack.write_text("date,from,to\n2027-03-01,cat,dog\n2027-03-02,head,tail\n")
    url = serve("--pack", pack).url
    set_clock("2027-03-02T12:00")
    page.open("#play", url)
    page.shows("h1", "head → tail")
    set_clock("2027-04-10T12:00")
    page.open("#play?lang=zh", url)
    page.shows(".notice", "2027-04-10 没有每日一题")
    page.click("#archive")
    assert page.texts(".days button:enabled") == ["1", "2"]
    page.click("[data-day='2027-03-01']")
    page.shows("h1", "cat → dog")


def test_a_list_of_long_words_gets_a_short_daily_and_long_words_fit(page, serve, ladder, tmp_path):
    short = ["".join(word) for word in itertools.product("abc", repeat=5)]
    long = ["straßen" + "".join(word) for word in itertools.product("abcde", repeat=5)]
    words = tmp_path / "words.txt"
    words.write_text("\n".join(long + short))
    assert ladder.json("puzzle", "--dict", words)["options"]["letters"] == 12
    url = serve("--dict", words).url
    page.resize(320, 640)
    page.open("#play", url)
    page.find(".board li")
    assert len(page.all(".goal .tile")) == 5

    page.open("#play?from=straßenaaaaa&to=straßenaaabb", url)
    enter(page, "straßenaaaab")
    climbed(page, "straßenaaaaa", "straßenaaaab")
    tiles = [tile.rect for tile in page.all(".goal .tile")]
    assert len({tile["y"] for tile in tiles}) == 1
    assert tiles[0]["x"] > 0
    assert tiles[-1]["x"] + tiles[-1]["width"] < 320
    assert not page.scrolls_sideways()


@pytest.fixture
def hosted(server, own_servers):
    """The same page, under a name that is not this computer's."""

    class Relay(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            try:
                reply = urllib.request.urlopen(server.url + self.path.removeprefix("/games/"))
            except urllib.error.HTTPError as refusal:
                reply = refusal
            with reply:
                self.send_response(reply.status)
                self.send_header("Content-Type", reply.headers["Content-Type"])
                self.end_headers()
                self.wfile.write(reply.read())

    relay = own_servers.enter_context(http.server.ThreadingHTTPServer(("127.0.0.1", 0), Relay))
    threading.Thread(target=relay.serve_forever).start()
    own_servers.callback(relay.shutdown)
    return f"http://ladder.test:{relay.server_port}/games/"


def test_a_challenge_names_the_pair_and_has_a_link_only_where_the_page_is_hosted(page, hosted):
    invitation = "A word ladder for you: cat → dog. How few steps can you do it in?"
    link = f"{hosted}#play?from=cat&to=dog"
    for tab in ["solve", "play"]:
        for url, text in [(None, invitation), (hosted, f"{invitation}\n{link}")]:
            page.open(f"#{tab}?from=cat&to=dog", url)
            page.find(".rungs li")
            page.click("#challenge")
            assert page.texts("dialog .share") == [text]
    page.open(url=link)
    enter(page, "cot", "dot", "dog")
    page.shows(".ending .share", f"●●●\n{link}")


def test_a_challenge_from_a_daily_is_that_daily(page, hosted, ladder, set_clock):
    set_clock("2027-03-01T23:00")
    page.open("#play", hosted)
    page.find(".board li")
    page.click("#challenge")
    link = page.texts("dialog .share")[0].split()[-1]
    set_clock("2027-03-02T07:00")
    page.open(url=link)
    page.shows(".kind", "March 1, 2027")
    solve(page, daily(ladder, "2027-03-01"))
    assert figures(page, ".ending") == [1, 1, 1, 1]


def test_tiles_are_the_engines_letters(page, serve):
    url = serve("--words", "क्षमा,रमा,रमी").url
    # Whatever this browser would make of the conjunct, it is not asked.
    page.open("#solve?from=रमा&to=रमी", url)
    page.driver.execute_script("delete Intl.Segmenter; location.hash = 'play?from=क्षमा&to=रमी'")
    page.until(lambda: page.texts(".climbed .tile") == ["क्ष", "मा"])
    page.type("[name=word]", "क्षमी")
    page.until(lambda: page.texts(".typed .tile") == ["क्ष", "मी"])
    assert not any("Segmenter" in path.read_text() for path in ROOT.glob("web/**/*.js"))


def test_chinese_and_words_that_look_like_markup(page, serve):
    url = serve("--words", "<b>,<i>,<i好", "--keep-punctuation").url
    page.open("#play?lang=zh&from=<b>&to=<i好", url)
    enter(page, "<i>", "<i好")
    page.shows(".ending h2", "2 步完成")
    page.find(".best .node")
    assert page.all("main i, h1 b, .best b, .share b") == []
    page.click("[name=steps] option", "12")
    page.click("#new")
    page.shows(".notice", "没有这样的题目")


def test_both_languages_have_every_text():
    en, zh = ((ROOT / "locale" / name / "page/play.json").read_text() for name in ("en", "zh"))
    assert json.loads(en).keys() == json.loads(zh).keys()


def hinted_word(page):
    page.click("#hint")
    page.shows("#hint", "Show the word")
    page.click("#hint")
    page.shows(".advice", "Try “")
    return re.search("“(.*?)”", page.texts(".advice")[0])[1]


def test_hints_keep_par_and_the_marks_add_up(page):
    page.open("#play?from=silk&to=gown")
    words = ["silk", "sink", "sins", "sons"]
    enter(page, *words[1:])
    while words[-1] != "gown":
        climbed(page, *words)
        words.append(hinted_word(page))
        enter(page, words[-1])
    page.shows(".ending h2", "Solved")
    assert "over par" not in page.texts(".ending h2")[0]
    assert set(page.texts(".share")[0].split("\n")[1]) <= {"●", "★"}


def test_a_hint_leads_on_if_it_can_and_otherwise_says_to_go_back(page, serve):
    page.open("#play?from=twig&to=tree")
    enter(page, "trig")
    climbed(page, "twig", "trig")
    assert hinted_word(page) != "twig"
    page.open("#play?from=hit&to=dot", serve("--words", "hit,hot,dot,bit").url)
    enter(page, "bit")
    climbed(page, "hit", "bit")
    page.click("#hint")
    page.shows(".advice", "Go back to “hit”")
    assert not page.find("#hint").is_enabled()


def test_every_rare_word_of_an_ending_has_its_meaning(page, ladder):
    assert "cline" in ladder("layers", "black", "white").stdout
    page.open("#play?from=black&to=white")
    page.click("#give-up")
    page.click("#confirm")
    page.find(".best .node")
    shown = set(re.findall("[a-z]{5}", " ".join(page.texts(".best .node, .best > p"))))
    rows = (line.split() for line in (ROOT / "data/english.txt").read_text().splitlines())
    rare = {word for word, level, *_ in rows if int(level) > 35}
    assert shown & rare
    assert shown & rare <= set(page.texts(".glossary dt"))


def test_no_unfit_word_is_shown_or_hinted_at(page, serve):
    page.open("#play?from=tape&to=rope", serve("--words", "tape,rape,rope,tale,tole,role").url)
    page.shows(".facts", "Par 4 steps")
    assert hinted_word(page) == "tale"
    page.click("#give-up")
    page.click("#confirm")
    page.find(".best .node")
    assert not re.search("rape|2 steps", page.texts("main")[0])


def test_a_typo_leaves_the_hint_on_show(page, serve):
    page.open(HIT_COG, serve(*SMALL).url)
    assert hinted_word(page) == "hot"
    enter(page, "hoy")
    page.shows(".fault", "not in the word list")
    assert page.find(".advice").text == "Try “hot”."


@pytest.mark.parametrize("pointer", ["mouse", "touch"])
def test_a_double_tap_spends_one_hint(page, serve, pointer):
    command = page.driver.execute_cdp_cmd
    command("Emulation.setTouchEmulationEnabled", {"enabled": pointer == "touch"})
    try:
        page.open(HIT_COG, serve(*SMALL).url)
        page.find(".board li")
        # The second tap comes once the first hint is on show, 150 ms later by the events' clock.
        tap = """
            const event = new MouseEvent("click", { detail: arguments[0] });
            Object.defineProperty(event, "timeStamp", { value: arguments[1] });
            document.querySelector("#hint").dispatchEvent(event);"""
        page.driver.execute_script(tap, 1, 1000)
        page.shows(".advice", "Change letter 2")
        page.driver.execute_script(tap, 2 if pointer == "mouse" else 1, 1150)
        enter(page, "hot")
        climbed(page, "hit", "hot")
        # Nor does a second tap count while the first is waiting for its answer.
        page.driver.execute_script(f"{{{tap}}}; arguments[1] += 1000; {tap}", 1, 5000)
        enter(page, "dot", "dog", "cog")
        page.shows(".share", "· 2 hints")
    finally:
        command("Emulation.setTouchEmulationEnabled", {"enabled": False})


@pytest.mark.parametrize(
    "cut", ["from=cold&to=warx", "from=cold&to=w", "day=2027-0", "puzzle=WzEsWy"]
)
def test_a_link_that_is_cut_short_says_so_above_todays_puzzle(page, cut):
    page.open(f"#play?{cut}")
    page.shows(".kind", "Today’s puzzle")
    assert page.find(".notice.error").is_displayed()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_practice_form_clips_no_text_at_320_pixels(page, language):
    page.resize(320, 568)
    page.open(f"#play?from=cat&to=dog&lang={language}")
    page.find(".board li")
    page.click(".practice summary")
    clipped = """
        const natural = (control) => {
            const copy = control.parentNode.appendChild(control.cloneNode(true));
            copy.style.cssText = "position: absolute; width: auto";
            const width = copy.offsetWidth;
            copy.remove();
            return width;
        };
        const controls = [...document.querySelectorAll(".practice :is(select, button)")];
        return controls.filter((c) => natural(c) > c.offsetWidth).map((c) => c.textContent);"""
    assert page.driver.execute_script(clipped) == []
    assert not page.scrolls_sideways()
