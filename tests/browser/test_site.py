"""What the static site adds to the page. With LADDER_SITE, the other files test its tabs."""

import base64
import gzip
import json
import re
import subprocess
from datetime import date, timedelta
from pathlib import Path

import pytest
from hosting import PROJECT, SITE, files_of, hosting, needs_package, needs_site
from playing import climbed, enter
from selenium.webdriver import Keys

ROOT = Path(__file__).resolve().parents[2]
BOOK = "hit\nhot\ndot\ndog\ncog\n"
HIT_COG = "#solve?from=hit&to=cog"

pytestmark = needs_site


@pytest.fixture
def publish(own_servers):
    """Hosts the site with further files, and with a site.json that has the given keys."""

    def start(files=(), **settings):
        own = {"site.json": json.dumps(settings)} if settings else {}
        return own_servers.enter_context(hosting(files_of(SITE) | own | dict(files)))

    return start


def solves(page, ladder):
    page.until(lambda: page.texts(".rungs .tiles")[: len(ladder)] == ladder)


def pick(page, path, contents):
    path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    page.find("#list-file").send_keys(str(path))


def go(page, address):
    page.driver.execute_script("location.hash = arguments[0]", address)


def write_site(folder):
    """scripts/site, once the engine is built."""
    command = [ROOT / "scripts/site", folder]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def pack(*pairs, first=None):
    puzzles = [{"from": start, "to": end} for start, end in pairs]
    for day, puzzle in enumerate(puzzles if first else []):
        puzzle["date"] = str(first + timedelta(day))
    return json.dumps({"format": 1, "puzzles": puzzles})


def test_an_own_list_is_refused_mended_kept_and_never_sent(page, publish, tmp_path):
    host = publish()
    page.use_phone()
    page.open("", host.url)
    page.click("#own-words")
    pick(page, tmp_path / "pairs.csv", "old,new\n" + "".join(f"{w}s,{w}\n" for w in BOOK.split()))
    page.shows("#outcome .notice", "column")
    page.type("[name=column]", "third" + Keys.ENTER)
    page.shows("#outcome .error", "pairs.csv")
    assert page.driver.switch_to.active_element.get_attribute("name") == "column"
    page.type("[name=column]", "new" + Keys.ENTER)
    page.shows("#site-footer", "Your list, pairs.csv: 5 words")
    page.until(lambda: not page.all("#outcome .error"))
    assert not page.scrolls_sideways()
    go(page, HIT_COG)
    solves(page, BOOK.split())

    page.open(HIT_COG, host.url)
    solves(page, BOOK.split())
    go(page, "#words")
    page.click("#forget")
    page.shows("#site-footer", "Built-in English")
    page.open("", host.url)
    page.shows("#site-footer", "Built-in English")
    asked = {path.removeprefix("/class%207/ladders/") for path in host.requests}
    assert asked <= {"", "site.json", *host.files}


def test_a_file_dropped_on_any_tab_is_read_with_its_notes(page):
    page.open("#learn")
    contents = gzip.compress("<b>x</b>\ncafé\ncafe\ncake\n".encode("utf-16"))
    page.driver.execute_script(
        """const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(arguments[0])], "<i>.txt.gz"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));""",
        list(contents),
    )
    page.shows("#outcome .in-use", "Your list, <i>.txt.gz: 3 words")
    page.shows("#outcome .notice", "<b>x</b>")
    go(page, "#solve?from=café&to=cake")
    page.shows("h2", "2 steps")


def test_site_json_gives_a_title_a_list_and_dailies_that_run_out(page, publish):
    yesterday = date.today() - timedelta(1)
    files = {"my words.txt": BOOK, "pack.json": pack(("hit", "dot"), ("hot", "cog"))}
    title = "Year 7 <b>$& ladders, with a title that is much too long for a phone"
    host = publish(files, title=title, dict="my words.txt", pack="pack.json", start=str(yesterday))
    page.use_phone()
    page.open("#play", host.url)
    page.shows("h1", "→ cog")
    assert page.texts(".brand span") == [title]
    assert page.driver.title.endswith(title)
    assert not page.scrolls_sideways()

    host.files["pack.json"] = pack(("hit", "dot"), first=yesterday)
    host.files["site.json"] = '\ufeff{"dict": "my words.txt", "pack": "pack.json"}'
    page.driver.execute_script("localStorage.clear()")
    page.open("#play", host.url)
    page.shows("main", str(yesterday))
    assert not page.all(".board li")


def test_a_mistake_in_site_json_is_named_and_the_page_goes_on(page, publish):
    host = publish({"words.txt": BOOK, "pack.json": pack(("hit", "dot"))})
    for text, named in [
        ('{"title": "A",}', "not JSON"),
        ('{"title": "café"}'.encode("latin1"), "UTF-8"),
        ("[]", "one object"),
        ('{"title": 7}', "“title”"),
        ('{"titel": "A"}', "“titel”"),
        ('{"dict": "Words.txt"}', "“Words.txt”"),
        ('{"dict": "../words.txt"}', "“../words.txt”"),
        ('{"dict": null}', "“dict”"),
        ('{"pack": "pack.json"}', "start"),
        ('{"pack": "pack.json", "start": "1/2/2030"}', "1/2/2030"),
    ]:
        host.files["site.json"] = text
        page.open("#solve?from=cold&to=warm", host.url)
        page.shows("h2", "4 steps")
        [fault] = page.texts("#faults .error")
        assert "site.json" in fault
        assert named in fault


def kept_releases(page):
    return page.driver.execute_async_script("caches.keys().then(arguments[0])")


def wait_for_service_worker(page):
    page.until(lambda: page.driver.execute_script("return !!navigator.serviceWorker.controller"))


def test_after_one_visit_it_works_offline_and_can_be_installed(page, publish):
    host = publish({"words.txt": BOOK}, title="Ours", dict="words.txt")
    page.open("#learn", host.url)
    wait_for_service_worker(page)
    manifest = page.driver.execute_cdp_cmd("Page.getAppManifest", {})
    assert manifest["errors"] == []
    assert page.driver.execute_cdp_cmd("Page.getInstallabilityErrors", {}) == {
        "installabilityErrors": []
    }

    host.is_down = True
    page.driver.execute_cdp_cmd("Network.clearBrowserCache", {})
    page.open("?from=mail" + HIT_COG, host.url)
    solves(page, BOOK.split())
    assert page.texts(".brand span") == ["Ours"]
    go(page, "#play?from=hit&to=cog")
    page.shows("h1", "→ cog")
    assert all(
        "site.json" in entry["message"] or "service-worker" in entry["message"]
        for entry in page.driver.get_log("browser")
    )


def test_a_release_replaces_the_last_whole_and_keeps_saved_games(page, publish):
    host = publish(words=",".join(BOOK.split()))
    page.open("#play?from=hit&to=cog", host.url)
    enter(page, "hot")
    climbed(page, "hit", "hot")
    wait_for_service_worker(page)
    game = page.driver.execute_script("return location.hash")
    [old] = kept_releases(page)

    # The next release: its script has another name.
    [script] = [name for name in host.files if name.endswith("-page.js")]
    renamed = {old.split()[-1].encode(): b"next", script.encode(): b"ladder-files/next.js"}
    release = {
        name: re.sub(b"|".join(renamed), lambda found: renamed[found[0]], host.files[name])
        for name in ("index.html", "service-worker.js")
    }
    code = host.files.pop(script)
    update = """const done = arguments[0];
        navigator.serviceWorker.getRegistration().then((found) => found.update()).then((found) => {
          const { installing } = found;
          if (!installing) return done();
          installing.onstatechange = () => /redundant|activated/.test(installing.state) && done();
        });"""

    def running():
        page.driver.execute_async_script(update)
        page.open(game, host.url)
        climbed(page, "hit", "hot")
        return page.find("script[src]").get_attribute("src").removeprefix(host.url)

    host.files |= release | {"ladder-files/next.js": code[:1000]}  # It is half uploaded.
    assert running() == script
    host.files["ladder-files/next.js"] = code
    assert running() == "ladder-files/next.js"
    assert [name.split()[-1] for name in kept_releases(page)] == ["next"]
    assert all(
        "integrity" in entry["message"] or "404" in entry["message"] or "fetch" in entry["message"]
        for entry in page.driver.get_log("browser")
    )


def test_the_one_file_carries_site_json_and_its_files(page, tmp_path):
    settings = json.dumps({"title": "</script>Ours", "dict": "words.txt"})
    (tmp_path / "site.json").write_text(settings)
    refused = write_site(tmp_path)
    assert refused.returncode != 0
    assert '"words.txt"' in refused.stderr
    (tmp_path / "words.txt").write_text(BOOK)
    assert write_site(tmp_path).returncode == 0
    assert (tmp_path / "site.json").read_text() == settings

    (tmp_path / "mail").mkdir()
    mailed = (tmp_path / "ladder.html").rename(tmp_path / "mail/ladder.html")
    page.open(HIT_COG, mailed.as_uri())
    solves(page, BOOK.split())
    assert page.texts(".brand span") == ["</script>Ours"]
    licences = page.find("#site-footer a[download]").get_attribute("href").split(",")[1]
    assert base64.b64decode(licences) == (tmp_path / "licences.txt").read_bytes()
    go(page, "#words")
    pick(page, tmp_path / "own.txt", "ab\nac\n")
    page.shows("#site-footer", "own.txt: 2 words")


# Stands in for a question that never ends: the worker is busy for good once it is asked about
# "slow". With `hurry`, the time limit comes after a second.
STALL = """
const { createObjectURL } = URL, later = setTimeout;
const stall = `addEventListener("message", ({ data }) => { while (/slow/.test(data.given)); });`;
URL.createObjectURL = (blob) =>
  createObjectURL(blob.type === "text/javascript" ? new Blob([stall, blob], blob) : blob);
window.setTimeout = (act, delay) => later(act, window.hurry && delay === 30000 ? 1000 : delay);
"""


def test_a_long_question_is_cancelled_replaced_or_timed_out(page, publish):
    command = page.driver.execute_cdp_cmd
    stall = command("Page.addScriptToEvaluateOnNewDocument", {"source": STALL})
    try:
        page.open(HIT_COG, publish(words=",".join(BOOK.split())).url)
    finally:
        command("Page.removeScriptToEvaluateOnNewDocument", stall)

    def ask_slowly():
        solves(page, BOOK.split())
        page.type("[name=to]", "slow" + Keys.ENTER)

    ask_slowly()
    page.click("#busy button")
    page.shows(".result", "Cancelled")
    page.type("[name=to]", "cog" + Keys.ENTER)

    ask_slowly()
    page.find("#busy button")
    page.type("[name=to]", "dot" + Keys.ENTER)
    page.shows("h2", "2 steps")
    page.until(lambda: not page.all("#busy button"))
    page.type("[name=to]", "cog" + Keys.ENTER)

    solves(page, BOOK.split())
    page.driver.execute_script("window.hurry = true")
    ask_slowly()
    page.shows(".result", "took over 30 seconds")
    page.driver.execute_script("window.hurry = false")
    page.type("[name=to]", "cog" + Keys.ENTER)
    solves(page, BOOK.split())


def test_running_out_of_memory_gives_a_sentence(small_page, tmp_path):
    small_page.open("#words")
    pick(small_page, tmp_path / "huge.txt", b"ab\n" * 10_000_000)
    small_page.shows("#outcome .error", "more memory")
    go(small_page, "#solve?from=cold&to=warm")
    small_page.shows("h2", "4 steps")


@needs_package
def test_the_npm_package_works_in_a_browser(page):
    files = files_of(Path(PROJECT, "node_modules/wordladder")) | {"index.html": "<main><p>"}
    script = """import("./index.js").then(({ load }) => load())
        .then((english) => english.solve({ from: "cold", to: "warm" }).steps)
        .catch(String).then(arguments[0])"""
    with hosting(files) as host:
        page.open("", host.url)
        assert page.driver.execute_async_script(script) == 4


@pytest.mark.parametrize("form", ["hosted", "one file"])
def test_a_game_a_solve_and_a_lesson_in_firefox(firefox_page, ladder, form):
    page = firefox_page
    words = ladder.json("solve", "cold", "warm")["ladder"]
    page.open("#solve?from=cold&to=warm", form == "one file" and Path(SITE, "ladder.html").as_uri())
    solves(page, words)

    go(page, "#play?from=cold&to=warm")
    enter(page, *words[1:])
    page.shows(".ending h2", "4 steps")

    go(page, "#learn?from=hit&to=cog&words=hot,dot,dog,cog")
    page.shows(".graph", "hit")
    page.press(Keys.END)
    page.until(lambda: {"hit", "hot", "dot", "dog", "cog"} <= set(page.texts(".node.on-path text")))
