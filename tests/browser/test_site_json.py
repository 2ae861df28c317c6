"""What the static site says and does when site.json has mistakes, or its host fails."""

import json
import threading
from datetime import date, timedelta

import pytest
from hosting import WebPage, needs_site
from visiting import BOOK, HIT_COG, pack, solves, stored_file, wait_for_service_worker

pytestmark = needs_site

TODAY = date(2027, 3, 1)
FILES = {"words.txt": BOOK, "pack.json": pack(("hit", "dot"), ("hot", "cog"))}
SETTINGS = {"title": "Ours", "dict": "words.txt", "pack": "pack.json", "start": str(TODAY)}


@pytest.fixture(autouse=True)
def at_noon_today(set_clock):
    set_clock(f"{TODAY}T12:00")


@pytest.fixture
def visited(page, publish):
    """The host of a class's site that the browser has stored."""
    host = publish(FILES, **SETTINGS)
    page.open(HIT_COG, host.url)
    wait_for_service_worker(page)
    page.until(lambda: stored_file(page, "published", "done(request.result?.title)"))
    return host


@pytest.fixture
def stall(visited):
    """As a file's contents, it never comes."""
    event = threading.Event()
    yield event
    event.set()


def is_ours(page, host):
    page.open(HIT_COG, host.url)
    solves(page, BOOK.split())
    assert page.texts(".brand span") == ["Ours"]


def test_a_file_that_cannot_be_read_is_named_and_the_page_goes_on(page, publish):
    host = publish()
    for text, named in [
        ('{"title": "A",}', "not JSON"),
        ('{"title": "café"}'.encode("latin1"), "UTF-8"),
        ("[]", "one object"),
    ]:
        host.files["site.json"] = text
        page.open("#solve?from=cold&to=warm", host.url)
        page.shows("h2", "4 steps")
        [fault] = page.texts("#faults .error")
        assert "site.json" in fault
        assert named in fault


@pytest.mark.parametrize(
    ("change", "named", "lost"),
    [
        ({"title": 7}, ["“title”"], {"title"}),
        ({"titel": "A", "movs": "change"}, ["“titel”", "“movs”"], set()),
        ({"moves": "jump"}, ["“jump”"], set()),
        ({"dict": "Words.txt", "column": "word"}, ["“Words.txt”"], {"dict"}),
        ({"dict": "../words.txt"}, ["“../words.txt”"], {"dict"}),
        ({"dict": None}, ["“dict”"], {"dict"}),
        ({"dict": [], "words": "words.txt"}, ['"dict": "words.txt"'], {"dict"}),
        ({"dict": "polish.txt"}, ["“encoding”"], {"dict"}),
        ({"pack": "broken.json"}, ["broken.json"], {"pack"}),
        ({"start": []}, ["“start”"], {"pack"}),
        ({"start": "1/2/2030"}, ["“1/2/2030” is not a date", "“pack”"], {"pack"}),
        ({"pack": "dated.json", "start": "2030-02-30"}, ["“2030-02-30” is not a date"], set()),
    ],
)
def test_a_mistake_is_named_and_the_other_settings_stay(page, publish, change, named, lost):
    more = {
        "polish.txt": "łąka\nmąka\n".encode("cp1250"),
        "broken.json": "{",
        "dated.json": pack(("hit", "dot"), first=TODAY),
    }
    page.open("", publish(FILES | more, **SETTINGS | change).url)
    faults = page.texts("#faults .error")
    assert len(faults) == len(named), faults
    assert all("site.json" in fault and n in fault for n, fault in zip(named, faults, strict=True))
    kept = {
        "title": page.texts(".brand span") == ["Ours"],
        "dict": "This site’s list: 5 words" in page.find("#site-footer").text,
        "pack": bool(page.all("main.play")),  # The root opens Play only if there is a pack.
    }
    assert {key for key, is_kept in kept.items() if not is_kept} == lost


def test_a_mistyped_word_in_a_pack_is_named_on_the_first_visit(page, publish):
    pairs = pack(("cold", "warm"), ("head", "tail"), ("blak", "white"))
    page.open("", publish({"autumn.json": pairs}, pack="autumn.json", start=str(TODAY)).url)
    [fault] = page.texts("#faults .notice")
    assert all(part in fault for part in ["autumn.json", str(TODAY + timedelta(2)), "“blak”"])
    page.shows("h1", "→ warm")


def test_encoding_and_date_order_apply_to_the_sites_files(page, publish):
    files = {
        "words.txt": "łąka\nmąka\nmęka\n".encode("cp1250"),
        "pack.csv": "date,from,to\n3/4/2020,łąka,męka\n".encode("cp1250"),
    }
    settings = {"dict": "words.txt", "pack": "pack.csv", "encoding": "windows-1250"}
    host = publish(files, **settings)
    page.open("#solve", host.url)
    page.shows("#faults .error", "“date-order”")
    host.files["site.json"] = json.dumps(settings | {"date-order": "dmy"})
    page.open("#play?day=2020-04-03", host.url)
    page.shows("h1", "→ męka")
    assert page.texts("#faults") == [""]


@pytest.mark.parametrize("name", ["site.json", "words.txt"])
def test_a_refusal_or_a_sign_in_page_leaves_the_stored_copy(page, visited, name):
    for answer, said in [(403, "403"), (429, "429"), (WebPage("<h1>Who are you?"), "sign in")]:
        visited.files[name] = answer
        is_ours(page, visited)
        page.shows("#faults", said)

    # Only the host can ask for a sign-in, so the link must pass the service worker.
    visited.files["index.html"] = "<main><h1>Who are you?"
    page.click("#faults a")
    page.shows("h1", "Who are you?")


@pytest.mark.parametrize("name", ["words.txt", "pack.json"])
def test_a_stalled_file_leaves_the_stored_copy(page, visited, stall, name):
    visited.files[name] = stall
    is_ours(page, visited)
    page.shows("#site-footer", "the copy from your last visit")


def test_a_stalled_file_on_a_first_visit_is_given_up(page, publish, stall, before_load):
    before_load("""const later = setTimeout;
        window.setTimeout = (act, ms, ...rest) => later(act, ms === 15000 ? 3000 : ms, ...rest);""")
    page.open("#solve?from=cold&to=warm", publish({"a.txt": stall}, dict="a.txt").url)
    page.shows("#faults .error", "did not send a.txt")
    page.shows("h2", "4 steps")


def test_a_site_that_was_taken_down_says_so(page, visited):
    visited.files.clear()
    is_ours(page, visited)
    page.shows("#faults", "taken down")
    assert all("404" in entry["message"] for entry in page.driver.get_log("browser"))


@pytest.mark.parametrize("host_gives", ["404", "its front page"])
def test_a_site_json_that_was_removed_is_no_fault(page, visited, host_gives):
    index = WebPage(visited.files["index.html"].decode())
    visited.files["site.json"] = 404 if host_gives == "404" else index
    page.open(HIT_COG, visited.url)
    page.shows("#site-footer", "Built-in English")
    assert page.texts("#faults") == [""]
