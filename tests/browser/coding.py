"""What the tests of the Code tab share."""

import base64
import itertools
import sys
from pathlib import Path

from selenium.webdriver.support.wait import WebDriverWait

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tests/judge"))  # For the solutions that the command is tested on.

LANGUAGES = {".py": "python", ".js": "javascript", ".ts": "typescript", ".cpp": "cpp"}
EDITOR = "[aria-label='Your solution']"
VISITS = itertools.count()  # An address that is the same as the last would mount no tab.

ENDLESS_THROUGH_MIN = """\
def minMutation(start, end, bank):
    def walk(gene):
        if gene == end:
            return 0
        near = [other for other in bank if sum(map(str.__ne__, gene, other)) == 1]
        return 1 + min((walk(other) for other in near), default=99)
    steps = walk(start)
    return steps if steps < 99 else -1
"""


def example(name, *changes):
    """A file of examples/, with each (old, new) of `changes` made in it."""
    source = (ROOT / "examples" / name).read_text()
    for old, new in changes:
        assert old in source, old
        source = source.replace(old, new)
    return source


def link_to(source, language="python", problem=127):
    code = base64.urlsafe_b64encode(source.encode()).decode().rstrip("=")
    return f"#code?language={language}&problem={problem}&code={code}"


def show(page, *solution):
    """Follows a link to a solution. A runtime that the page has loaded stays loaded."""
    if not page.driver.current_url.startswith(page.url):
        page.open("#code")
    page.driver.execute_script("document.querySelector('main')?.replaceChildren()")
    page.go(link_to(*solution) + f"&visit={next(VISITS)}")
    page.find(EDITOR)


def wait_for(page, selector):
    """Judging takes longer than anything else in the page."""
    return WebDriverWait(page.driver, 240, 0.2).until(lambda _: page.all(selector))[0]


def judged(page, *solution):
    """The verdict and the slip, for the given solution or else for the one in the editor."""
    if solution:
        show(page, *solution)
    page.click("#judge")
    found = wait_for(page, "#verdict > *")
    return found.get_attribute("data-verdict") or found.text, found.get_attribute("data-slip")


def watch(page, source, case=None, problem=127):
    show(page, source, "python", problem)
    for name, text in zip(("from", "to", "words"), case or (), strict=False):
        page.type(f"[name={name}]", text)
    page.click("#watch")
    wait_for(page, "#stage > *")
