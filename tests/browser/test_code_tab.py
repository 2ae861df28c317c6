"""The Code tab: drafts, links, what a verdict shows, and what a solution cannot do."""

from pathlib import Path

import pytest
from coding import EDITOR, example, judged, link_to, show, wait_for
from hosting import SITE, needs_site
from selenium.webdriver import Keys
from visiting import wait_for_service_worker

GENES = "solutions/433/genes.js"
RIGHT = ("accepted", None)


def written(page):
    box = page.find(EDITOR)
    return box.get_attribute("value") or box.text


def test_a_draft_is_kept_for_each_problem_and_language(page):
    page.open("#code?language=python&problem=127")
    assert "def ladderLength(self, beginWord: str" in written(page)
    page.find(EDITOR).send_keys("mine")
    for address, signature in [
        ("language=python&problem=752", "def openLock(self, deadends: List[str], target: str)"),
        ("language=typescript&problem=126", "wordList: string[]): string[][]"),
        ("language=java&problem=433", "String endGene, String[] bank)"),
    ]:
        page.open(f"#code?{address}")
        assert signature in written(page)
        assert "mine" not in written(page)
    page.open("#code?language=python&problem=127")
    assert "mine" in written(page)
    page.click("#reset")
    assert "mine" not in written(page)
    page.click("#undo")
    assert "mine" in written(page)


def test_undo_loses_nothing_that_was_typed_since(page):
    page.open(link_to("first"))
    page.click("#reset")
    page.find(EDITOR).send_keys("second")
    page.click("#undo")
    assert written(page) == "first"
    assert page.driver.switch_to.active_element == page.find(EDITOR)
    page.click("#undo")
    assert "second" in written(page)


def test_edits_to_a_link_can_be_discarded_and_brought_back(page):
    page.open(link_to("theirs"))
    page.find(EDITOR).send_keys("more")
    page.open("#code")
    page.find(EDITOR).send_keys("mine")
    page.click("#reset")
    page.click("#discard")
    page.click("#discard", "Undo")
    page.click("#undo")
    assert "mine" in written(page)
    page.open("#code")
    page.click("#discard")
    page.open("#code")
    page.find(EDITOR)
    assert page.all("#edited") == []


def test_code_in_a_link_is_shown_and_neither_runs_nor_replaces_the_draft(page):
    page.open("#code?language=python&problem=127")
    page.find(EDITOR).send_keys("mine")
    page.open(link_to("# <b>théirs</b>\n"))
    assert "# <b>théirs</b>" in written(page)
    assert page.all("iframe, #verdict > *") == []
    page.find(EDITOR).send_keys("more")
    page.click("#own-draft")
    page.until(lambda: "mine" in written(page))
    page.open(link_to("# <b>théirs</b>\n"))
    page.find("#edited")
    page.open("#code")
    page.click("#edited")
    page.until(lambda: "more" in written(page))
    page.click("#keep")
    page.click("#undo")
    page.open("#code")
    assert "mine" in written(page)
    assert page.all("#edited") == []
    page.open(link_to("theirs"))
    page.click("#keep")
    assert page.driver.switch_to.active_element == page.find(EDITOR)
    page.open("#code")
    assert written(page) == "theirs"
    page.open("#code?code=*")
    page.shows(".notices", "damaged")


def test_a_tab_left_open_takes_up_the_draft_of_another(page):
    page.open("#code")
    page.find(EDITOR)
    first = page.driver.current_window_handle
    page.driver.switch_to.new_window("tab")
    try:
        page.open("#code")
        page.find(EDITOR).send_keys("newer")
    finally:
        page.driver.close()
        page.driver.switch_to.window(first)
    page.until(lambda: "newer" in written(page))


def test_a_tab_that_slept_takes_up_a_newer_draft(page):
    page.open("#code?language=python&problem=127")
    page.find(EDITOR).send_keys("older")
    # A tab gets no event for its own write, just as a sleeping one gets none for another's.
    page.driver.execute_script("""
        const key = Object.keys(localStorage).find((each) => each.endsWith("code.127.python"));
        localStorage.setItem(key, "newer");
        document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));""")
    assert written(page) == "newer"


def test_a_menu_keeps_the_focus(page):
    page.open("#code?problem=127")
    page.find("#code-problem").send_keys(Keys.DOWN)
    page.shows("h1", "126")
    page.press(Keys.DOWN)
    page.shows("h1", "433")


def test_it_says_what_it_cannot_judge(page):
    page.open("#code?language=go")
    page.shows(".cannot", "ladder judge solution.go")
    assert page.all("#judge") == []
    page.open("#code?language=python", Path(SITE, "ladder.html").as_uri() if SITE else None)
    page.shows(".cannot", "runs no code")
    assert page.all("#judge") == []


def test_a_slip_and_a_solution_open_in_code(page):
    page.open("#learn?slip=counts_steps")
    page.find(".sources")
    lit = [text.strip() for text in page.texts(".sources .line.lit")]
    assert lit == [f"waiting = deque([(beginWord, {length})])" for length in (0, 1)]
    page.click("#solution-language option", "Go")
    page.click(".wrong .open-in-code")
    assert "[]entry{{beginWord, 0}}" in written(page)
    page.shows(".cannot", "solution.go")
    page.open("#learn?chapter=lock")
    page.click(".open-in-code")
    assert "def openLock" in written(page)
    assert "lit:" not in written(page)


@needs_site
def test_a_verdict_shows_the_case_and_plays_the_slip(page):
    source = example("solutions/127/alphabet.js", ("yz", "y"))
    assert judged(page, source, "javascript") == ("wrong_answer", "alphabet_incomplete")
    page.find(".failing .node.on-path")
    ends = page.texts("dd.from, dd.to")
    assert set(ends) <= set(page.texts(".failing .node"))
    assert page.texts("dd.got") == ["0"]
    page.use_phone()
    page.until(lambda: not page.scrolls_sideways())
    page.click("#play-slip")
    page.shows("[data-slip=alphabet_incomplete] h2", " → ".join(ends))


@needs_site
def test_an_accepted_solution_gets_a_plot_of_its_growth(page):
    assert judged(page, example("solutions/127/alphabet.js"), "javascript") == RIGHT
    assert len(page.all(".timings polyline")) == 2


@needs_site
@pytest.mark.parametrize(
    ("body", "verdict"),
    [("return bank[99].length;", "crashed"), ("return );", "does_not_compile")],
)
def test_an_error_leads_to_its_line(page, body, verdict):
    source = (
        f"type Gene = string;\nfunction minMutation(a: Gene, b: Gene, bank: Gene[]) {{\n{body}\n}}"
    )
    assert judged(page, source, "typescript", 433) == (verdict, None)
    page.click("#line", "Go to line 3")
    page.until(lambda: page.driver.execute_script("return String(getSelection())") == body)


@needs_site
def test_a_solution_may_print_anything(page):
    printing = "console.log(Object.create(null), Symbol());"
    source = example(GENES, ("const unseen", f"{printing} const unseen"))
    assert judged(page, source, "javascript", 433) == RIGHT


@needs_site
def test_a_solution_that_never_ends_can_be_stopped(page):
    show(page, 'function minMutation(a, b, c) { eval("for (;;);"); }', "javascript", 433)
    page.click("#judge")
    wait_for(page, "iframe")
    page.shows(".progress", "Run ")
    page.click("#stop")
    page.shows("#verdict", "Stopped")
    assert page.driver.switch_to.active_element == page.find("#judge")
    assert page.all("iframe") == []
    assert judged(page, example(GENES), "javascript", 433) == RIGHT


@needs_site
def test_a_solution_reaches_neither_the_network_nor_what_is_stored(page, publish):
    host = publish()
    page.url = host.url
    source = f"""
        const url = "{host.url}reached";
        const tries = {{
          request() {{ const r = new XMLHttpRequest(); r.open("GET", url, false); r.send(); }},
          script: () => importScripts(url),
          database: () => indexedDB.open("ladder"),
          cache: () => caches.keys(),
          storage: () => localStorage.length,
        }};
        const reached = Object.keys(tries).filter((name) => {{
          try {{ tries[name](); return true; }} catch {{ return false; }}
        }});
        WorkerGlobalScope.prototype.fetch.call(self, url, {{ mode: "no-cors" }}).catch(() => 0);
        function minMutation(a, b, c) {{
          throw new Error(`origin ${{origin}}, reached [${{reached}}]`);
        }}
    """
    assert judged(page, source, "javascript", 433)[0] == "crashed"
    page.shows(".fault", "origin null, reached []")
    assert [path for path in host.requests if "reached" in path] == []
    page.driver.get_log("browser")  # It tells of each refusal.


@needs_site
def test_a_runtime_comes_when_first_needed_and_then_works_offline(page, publish):
    host = publish()
    page.url = host.url
    show(page, example(GENES), "javascript", 433)
    wait_for_service_worker(page)
    assert [path for path in host.requests if "wasm.bin" in path] == []
    assert judged(page) == RIGHT
    assert [path for path in host.requests if "pyodide" in path] == []
    host.is_down = True
    page.open(link_to(example(GENES), "javascript", 433))
    page.find(".cm-editor")
    assert judged(page) == RIGHT
    assert "did not come" in judged(page, "pass", "python")[0]
    page.driver.get_log("browser")  # It tells of each request that failed.


@needs_site
@pytest.mark.parametrize("name", [GENES, "slips/counts_steps.py"])
def test_other_browsers_judge_too(other_page, name):
    if name == GENES:
        assert judged(other_page, example(name), "javascript", 433) == RIGHT
    else:
        assert judged(other_page, example(name)) == ("wrong_answer", "counts_steps")


@needs_site
def test_other_browsers_give_the_line_of_a_crash(other_page):
    source = "function minMutation(a, b, bank) {\n  return bank[99].length;\n}"
    assert judged(other_page, source, "javascript", 433) == ("crashed", None)
    assert other_page.texts("#line") == ["Go to line 2"]
