"""The page by keyboard, input method and screen reader, and on the narrowest phone."""

import os
from pathlib import Path

import pytest
from playing import HIT_COG, SMALL, climbed, enter
from selenium.webdriver import Keys

AXE = Path(__file__).resolve().parents[2] / "node_modules/axe-core/axe.min.js"
RUN_AXE = """
const done = arguments[0];
for (const animation of document.getAnimations()) animation.cancel();
axe.run({resultTypes: ["violations"]}).then(({violations}) => done(violations
  .filter(({impact}) => ["serious", "critical"].includes(impact))
  .map(({id, nodes}) => `${id}: ${nodes.map(({target}) => target).join(" | ")}`)));
"""


def tour(page):
    """Brings each view of the page on screen in turn, and yields its name."""
    page.open("#solve?from=wrod&to=game&avoid=wood")
    page.find(".picture .node")
    yield "an answer"
    page.open("#solve?from=cold&to=wrrm")
    page.find(".refusal")
    yield "a refusal"
    links = page.all("nav a:not([aria-current])")  # A phone's header hides the site's Words tab.
    for tab in [link.get_attribute("id") for link in links if link.is_displayed()]:
        page.click(f"#{tab}")
        page.find(f"#{tab}[aria-current]")
        page.find(".node" if tab == "tab-learn" else "main h1")
        yield tab
    page.open("#play?from=cat&to=dog")
    page.click("#coach")
    enter(page, "bat")
    climbed(page, "cat", "bat")
    page.click("#hint")
    page.find(".hinted")
    yield "a game"
    for name in ["archive", "stats", "challenge", "give-up"]:
        page.click(f"#{name}")
        page.find("dialog")
        yield name
        page.press(Keys.ESCAPE)
    enter(page, "bag", "bog", "dog")
    page.find(".best .node")
    yield "an ending"


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_serious(page, theme):
    if not AXE.exists():
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("axe-core is not installed; run scripts/npm-tools")
    page.open()
    if theme == "dark":
        page.click("#theme")
    found = {}
    for view in tour(page):
        if not page.driver.execute_script("return 'axe' in window"):
            page.driver.execute_script(AXE.read_text())
        if violations := page.driver.execute_async_script(RUN_AXE):
            found[view] = violations
    assert found == {}


def test_every_view_fits_320_pixels(page):
    spills = "const d = document.querySelector('dialog'); return d?.scrollWidth > d?.clientWidth"
    page.resize(320, 568)
    wide = [v for v in tour(page) if page.scrolls_sideways() or page.driver.execute_script(spills)]
    assert wide == []


def test_a_game_by_keyboard_alone_is_told_to_a_screen_reader(page, serve):
    def focused():
        return page.driver.switch_to.active_element

    page.open(HIT_COG, serve(*SMALL).url)
    page.until(lambda: focused().accessible_name == "Next word, after hit, on the way to cog")
    page.press("hat", Keys.ENTER)
    page.shows(".said[role=status]", "Step 1: hat (i → a).")
    page.press("xat", Keys.ENTER)
    page.shows(".remark[role=status]", "“xat” is not in the word list")
    page.press(Keys.TAB, Keys.TAB)
    assert focused().accessible_name == "Undo"
    page.press(Keys.ENTER)
    page.shows(".said", "Back at hit.")
    page.press(Keys.TAB, "hot", Keys.ENTER, "lot", Keys.ENTER, "log", Keys.ENTER, "cog", Keys.ENTER)
    page.until(lambda: focused().text == "Solved in 4 steps: par!")

    page.open("#solve?from=hit&to=dot", serve(*SMALL).url)
    page.shows(".said[role=status]", "2 steps: hit, hot, dot.")


def test_enter_inside_an_input_method_submits_nothing(page, serve):
    def compose(box, half, whole):
        page.find(box).clear()
        page.find(box).click()
        command = page.driver.execute_cdp_cmd
        ends = {"selectionStart": len(half), "selectionEnd": len(half)}
        command("Input.imeSetComposition", {"text": half, **ends})
        key = {"key": "Enter", "text": "\r", "windowsVirtualKeyCode": 13}
        command("Input.dispatchKeyEvent", {"type": "keyDown", **key})
        assert page.find(box).get_property("value") == half
        command("Input.insertText", {"text": whole})

    url = serve("--words", "사과,사람,바람").url
    page.open("#play?from=사과&to=바람", url)
    page.find(".board li")
    compose("[name=word]", "사라", "사람")
    page.press(Keys.ENTER)
    climbed(page, "사과", "사람")

    page.open("#solve?from=사과&to=바람", url)
    page.shows("h2", "2 steps")
    address = page.driver.current_url
    compose("[name=to]", "사라", "사람")
    assert page.driver.current_url == address
    page.press(Keys.ENTER)
    page.shows("h2", "1 step")
