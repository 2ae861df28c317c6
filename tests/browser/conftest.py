"""Real browsers, and servers for them to visit: `ladder serve` or, with LADDER_SITE, the site."""

import contextlib
import json
import os
import shutil
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from hosting import SITE, files_of, hosting, hosting_like_serve
from selenium import webdriver
from selenium.common.exceptions import (
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.remote.file_detector import UselessFileDetector
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService
from serving import serving

DESKTOP = (1360, 900)
PHONE = (360, 740)

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-dev-shm-usage",
    "--no-first-run",
    "--lang=en-US",
    "--host-resolver-rules=MAP ladder.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def origin_of(url):
    return "{}://{}".format(*urlsplit(url))


class Page:
    """Uses the page as a reader would. Selectors are CSS; each look-up waits for its element."""

    def __init__(self, driver, url):
        self.driver = driver
        self.url = url
        self.origins = set()

    def open(self, address="", url=None):
        """Loads the page afresh at an address such as "#solve?from=cold&to=warm"."""
        self.driver.get("about:blank")
        self.origins.add(origin_of(url or self.url))
        self.driver.get((url or self.url) + address)
        self.find("main > *")

    def until(self, condition):
        ignored = [StaleElementReferenceException, ElementNotInteractableException]
        return WebDriverWait(self.driver, 30, 0.03, ignored).until(lambda _: condition())

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector))[0]

    def texts(self, selector):
        """What matches now, without waiting."""
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return self.driver.execute_script(script, selector)

    def shows(self, selector, text):
        self.until(lambda: any(text in found for found in self.texts(selector)))

    def click(self, selector, text=None):
        """Clicks the first match, or the first whose text is `text`."""

        def attempt():
            for element in self.all(selector):
                if text in (None, element.get_attribute("textContent")):
                    script = "arguments[0].scrollIntoView({block: 'center'})"
                    self.driver.execute_script(script, element)
                    element.click()
                    return True
            return False

        self.until(attempt)

    def type(self, selector, text):
        box = self.find(selector)
        box.clear()
        box.send_keys(text)

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def go(self, address):
        """Follows a link within the page."""
        self.driver.execute_script("location.hash = arguments[0]", address)

    def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)

    def use_phone(self):
        self.resize(*PHONE)

    def scrolls_sideways(self):
        script = "const e = document.documentElement; return e.scrollWidth > e.clientWidth"
        return self.driver.execute_script(script)


def program(variable, *names):
    path = os.environ.get(variable) or next(filter(None, map(shutil.which, names)), None)
    if not path:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop(f"{names[0]} is not on PATH; install it, or name it in {variable}")
    return path


def start_chromium(*flags):
    options = webdriver.ChromeOptions()
    # The shell is the same engine without the browser's own interface, and is quicker.
    names = "chromium-headless-shell", "chromium", "chromium-browser"
    options.binary_location = program("LADDER_CHROMIUM", *names)
    for flag in [*FLAGS, *flags]:
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium will not start as root without it.
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    service = Service(program("LADDER_CHROMEDRIVER", "chromedriver"))
    return webdriver.Chrome(service=service, options=options)


def start_server(ladder, *args):
    return hosting_like_serve(*args) if SITE else serving(ladder, *args)


@pytest.fixture(scope="session")
def chromium():
    with start_chromium() as driver:
        yield driver


@pytest.fixture(scope="module")
def desk(chromium, server):
    """A page that stays open from one test to the next, and so keeps the Code tab's runtime."""
    page = Page(chromium, server.url)
    page.resize(*DESKTOP)
    yield page
    chromium.get("about:blank")
    chromium.get_log("browser")


@pytest.fixture
def small_page(server):
    """A page in a Chromium that gives WebAssembly 100 MiB, as a phone might."""
    with start_chromium("--js-flags=--wasm-max-mem-pages=1600") as driver:
        yield Page(driver, server.url)


def start_firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("LADDER_FIREFOX", "firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)
    service = FirefoxService(program("LADDER_GECKODRIVER", "geckodriver"), log_path=os.devnull)
    return webdriver.Firefox(service=service, options=options)


@contextlib.contextmanager
def virtual_screen():
    """Gives the DISPLAY of an X server of the test's own."""
    command = [program("LADDER_XVFB", "Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextlib.contextmanager
def start_webkit():
    """WebKitGTK: Safari's engine, as near as Linux has it. It cannot run without a screen."""
    driver = program("LADDER_WEBKIT_DRIVER", "WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    [browser] = Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
    options.binary_location = str(browser)
    options.add_argument("--automation")
    with virtual_screen() as display:
        variables = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = WebKitService(driver, env=os.environ | variables)
        service.start()
        try:
            with webdriver.Remote(service.service_url, options=options) as session:
                session.file_detector = UselessFileDetector()  # Its files are this machine's.
                yield session
        finally:
            service.stop()


@pytest.fixture(scope="module", params=[start_firefox, start_webkit], ids=["firefox", "webkit"])
def other_page(request, server):
    """A page in each of the other engines. What it stores lasts from one test to the next."""
    with request.param() as driver:
        yield Page(driver, server.url)


@pytest.fixture
def publish(own_servers):
    """Hosts the site with further files, and with a site.json that has the given keys."""

    def start(files=(), **settings):
        own = {"site.json": json.dumps(settings)} if settings else {}
        return own_servers.enter_context(hosting(files_of(SITE) | own | dict(files)))

    return start


@pytest.fixture
def before_load(chromium):
    """Runs a script in each page that loads from now on, before the page's own."""
    command, added = chromium.execute_cdp_cmd, []
    yield lambda source: added.append(
        command("Page.addScriptToEvaluateOnNewDocument", {"source": source})
    )
    for script in added:
        command("Page.removeScriptToEvaluateOnNewDocument", script)


@pytest.fixture
def set_clock(chromium):
    """Each page that loads from now on starts at a local time such as "2027-03-01T12:00"."""
    scripts = []

    def forget():
        while scripts:
            chromium.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", scripts.pop())

    def start_at(time):
        forget()
        source = f"""
            var clockShift = new Date("{time}") - Date.now();
            Date.now = ((now) => () => now() + clockShift)(Date.now);"""
        added = chromium.execute_cdp_cmd(
            "Page.addScriptToEvaluateOnNewDocument", {"source": source}
        )
        scripts.append(added)

    yield start_at
    forget()


@pytest.fixture
def rare_shortcut(tmp_path):
    """A list in which aaa → abb takes 2 steps through a rare word, and 3 through everyday ones."""
    counts = {"aaa": 9, "abb": 8, "aac": 7, "abc": 6, "aba": 1, "xxx": 1, "yyy": 1, "zzz": 1}
    path = tmp_path / "counts.txt"
    path.write_text("".join(f"{word} {count}\n" for word, count in counts.items()))
    return path


@pytest.fixture(scope="session")
def server(ladder):
    """Serves the built-in list."""
    with start_server(ladder) as running:
        yield running


@pytest.fixture
def own_servers():
    """Holds a test's own servers. They must outlive `page`, which may ask them until it is left."""
    with contextlib.ExitStack() as stack:
        yield stack


@pytest.fixture
def serve(ladder, own_servers):
    """Starts another server with the given options, until the test ends."""
    return lambda *args: own_servers.enter_context(start_server(ladder, *args))


@pytest.fixture
def page(chromium, server, own_servers):
    """A desktop window with nothing stored. A script error or a blocked load fails the test."""
    page = Page(chromium, server.url)
    page.resize(*DESKTOP)

    def clear(origin, kinds):
        stored = {"origin": origin, "storageTypes": kinds}
        chromium.execute_cdp_cmd("Storage.clearDataForOrigin", stored)

    clear(origin_of(server.url), "local_storage,indexeddb")
    yield page
    entries = chromium.get_log("browser")
    chromium.get("about:blank")
    for origin in page.origins - {origin_of(server.url), "file://"}:
        clear(origin, "all")  # A later test's server may get the same port.
    # The browser also logs each refusal by the server, which some tests ask for.
    faults = [e for e in entries if e["level"] == "SEVERE" and "status of 4" not in e["message"]]
    assert faults == []
