"""What the tests of the Play tab share."""

import json
from urllib.parse import unquote, urlsplit

from selenium.webdriver import Keys

SMALL = ("--words", "hit,hot,dot,dog,lot,log,cog,hat,cat")
HIT_COG = "#play?from=hit&to=cog"


def enter(page, *words):
    page.find(".board li")
    page.type("[name=word]", "".join(word + Keys.ENTER for word in words))


def climbed(page, *words):
    page.until(lambda: page.texts(".climbed .tiles") == list(words))


def record_name(page):
    """The name under which the open site keeps its record."""
    return "ladder.play:" + (unquote(urlsplit(page.driver.current_url).path))


def stored(page, name=None):
    script = "return localStorage.getItem(arguments[0])"
    return page.driver.execute_script(script, name or record_name(page))


def reopen(page, text, url=None, address="#play", name=None):
    """Opens the Play tab in a browser that has stored `text`, by default as the site's record."""
    page.open("#play", url)
    page.find(".board li, .notice")
    page.driver.execute_script(
        "localStorage.setItem(...arguments)", name or record_name(page), text
    )
    page.open(address, url)


def figures(page, within):
    """Played, solved, the streak and the best streak."""
    page.find(f"{within} .figures")
    return [int(text) for text in page.texts(f"{within} .figures dd")]


def daily(ladder, day, *options):
    """The command's answer for that day, as a player would be shown it."""
    [puzzle] = ladder.json("puzzle", "--daily", day, *options)["puzzles"]
    return puzzle["answer"]


def solve(page, answer):
    """Plays the game on show to its end, from its start."""
    climbed(page, answer[0])
    enter(page, *answer[1:])
    page.shows(".ending:not([hidden]) h2", "Solved")


def pass_hours(page, hours):
    """Moves on the clock that `set_clock` gave the open page."""
    page.driver.execute_script("clockShift += arguments[0] * 3600 * 1000", hours)


def games_in(text):
    return json.loads(text)["games"]
