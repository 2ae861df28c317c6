"""What the static site adds to the page. With LADDER_SITE, the other files test its tabs."""

import base64
import gzip
import json
import subprocess
from datetime import date
from pathlib import Path

from hosting import SITE, needs_site
from selenium.webdriver import Keys
from visiting import BOOK, HIT_COG, pack, pick, solves, wait_for_service_worker

ROOT = Path(__file__).resolve().parents[2]

pytestmark = needs_site


def write_site(folder):
    """scripts/site, once the engine is built."""
    command = [ROOT / "scripts/site", folder]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_site_json_gives_a_title_a_list_and_dailies_that_run_out(page, publish, set_clock):
    set_clock("2027-03-01T12:00")
    yesterday = date(2027, 2, 28)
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
    page.go("#play?from=hit&to=cog")
    page.shows("h1", "→ cog")
    assert all(
        "site.json" in entry["message"] or "service-worker" in entry["message"]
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
    page.go("#words")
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


def test_a_long_question_is_cancelled_replaced_or_timed_out(page, publish, before_load):
    before_load(STALL)
    page.open(HIT_COG, publish(words=",".join(BOOK.split())).url)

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
    small_page.go("#solve?from=cold&to=warm")
    small_page.shows("h2", "4 steps")


def test_the_first_answer_needs_at_most_1_3_megabytes(page, publish, before_load):
    before_load("delete Navigator.prototype.serviceWorker")  # It would fetch the rest afterwards.
    host = publish()
    page.open("", host.url)
    page.find(".picture .node")
    names = {path.removeprefix("/class%207/ladders/") or "index.html" for path in host.requests}
    files = [host.files[name] for name in names - {"site.json"}]
    assert 1_000_000 < sum(len(gzip.compress(file)) for file in files) <= 1_300_000


def test_the_one_file_says_what_it_needs_where_no_script_runs(page):
    """As in a phone's preview of a mail attachment."""
    page.driver.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
    try:
        page.driver.get(Path(SITE, "ladder.html").as_uri())
        page.until(lambda: "preview of a mail attachment cannot run it" in page.find("body").text)
    finally:
        page.driver.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": False})
