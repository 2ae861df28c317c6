"""What the tests of the Play tab share."""

import json

from selenium.webdriver import Keys

SMALL = ("--words", "hit,hot,dot,dog,lot,log,cog,hat,cat")
HIT_COG = "#play?from=hit&to=cog"


def enter(page, *words):
    page.find(".board li")
    page.type("[name=word]", "".join(word + Keys.ENTER for word in words))


def climbed(page, *words):
    page.until(lambda: page.texts(".climbed .tiles") == list(words))


def stored(page, name="play"):
    return page.driver.execute_script(f"return localStorage.getItem('ladder.{name}')")


def reopen(page, text, url=None, address="#play"):
    """Opens the Play tab in a browser that has stored `text`."""
    page.open("#play", url)
    page.find(".board li, .notice")
    page.driver.execute_script("localStorage.setItem('ladder.play', arguments[0])", text)
    page.open(address, url)


def figures(page, within):
    """Played, solved, the streak and the best streak."""
    page.find(f"{within} .figures")
    return [int(text) for text in page.texts(f"{within} .figures dd")]


def daily(ladder, day, *options):
    """The command's answer for that day, as a player would be shown it."""
    [puzzle] = ladder.json("puzzle", "--daily", day, *options)["puzzles"]
    return (puzzle.get("everyday") or puzzle)["ladder"]


def games_in(text):
    return json.loads(text)["games"]
