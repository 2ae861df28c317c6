"""What the tests of the Make tab share."""

import base64
import re
import subprocess

from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

SHADOW = "document.querySelector('.pages').shadowRoot"


def settle(page):
    """Waits until the tab has done all that it was asked to, and the pages show it."""
    page.until(lambda: page.all(".contents > li") and not page.all("[aria-busy]"))


def start(page, audience=None, url=None, **choices):
    page.open("#make", url)
    settle(page)
    if audience:
        page.click(f"[name=audience][value={audience}]")
        settle(page)
    for name, value in choices.items():
        choose(page, name, value)


def choose(page, name, value):
    control = page.find(f".forms [name={name}]")
    if control.tag_name == "select":
        Select(control).select_by_value(value)
    else:
        retype(control, value + Keys.TAB)
    settle(page)


def retype(box, text):
    """Unlike `clear`, this reports no empty box on the way."""
    box.send_keys(Keys.CONTROL, "a")
    box.send_keys(text)


def book(page):
    """Each puzzle's answer, as the list shows it."""
    script = """return [...document.querySelectorAll(".contents .name")].map((name) => [
        name.querySelector("strong").textContent, name.querySelector(".hint").lastChild.data])"""
    rows = [(ends.split(" → "), inner) for ends, inner in page.driver.execute_script(script)]
    return [[first, *inner.split(), last] for (first, last), inner in rows]


def printed(page):
    """The text of the pages."""
    return page.driver.execute_script(f"return {SHADOW}.textContent")


def edit(page, number):
    page.click(f".contents > li:nth-child({number}) .name")
    page.find(f".contents > li:nth-child({number}) .editor .verdict .icon")
    settle(page)


def rung(number, part):
    return f".ladder li:nth-child({number}) {part}"


def downloaded(page, folder, name, selector, text=None):
    behaviour = {"behavior": "allow", "downloadPath": str(folder)}
    page.driver.execute_cdp_cmd("Browser.setDownloadBehavior", behaviour)
    page.click(selector, text)
    page.until(lambda: (folder / name).exists() and (folder / name).stat().st_size > 0)
    return folder / name


def pdf_of(page, path):
    """Prints the tab. Gives the paper's size in points, and each page's text."""
    pdf = page.driver.execute_cdp_cmd("Page.printToPDF", {"preferCSSPageSize": True})
    path.write_bytes(base64.b64decode(pdf["data"]))
    facts = subprocess.check_output(["pdfinfo", path], text=True)
    size = re.search(r"Page size: +([\d.]+) x ([\d.]+)", facts).groups()
    text = subprocess.check_output(["pdftotext", path, "-"], text=True)
    return [round(float(side)) for side in size], text.split("\f")[:-1]
