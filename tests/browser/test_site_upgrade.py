"""One build of the static site takes another's place on the host.

The earlier one is built here from an edited copy of the source. To use a release's own instead,
name its folder in LADDER_EARLIER_SITE.
"""

import gzip
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hosting import SITE, files_of, hosting, needs_site
from playing import climbed, enter
from visiting import wait_for_service_worker

ROOT = Path(__file__).resolve().parents[2]
UPDATE = """const done = arguments[0];
    navigator.serviceWorker.getRegistration().then((found) => found.update()).then((found) => {
      const { installing } = found;
      if (!installing) return done();
      installing.onstatechange = () => /redundant|activated/.test(installing.state) && done();
    });"""

pytestmark = needs_site


@pytest.fixture
def earlier(tmp_path):
    """A site whose scripts, texts and meanings all have other names than those of this build."""
    if folder := os.environ.get("LADDER_EARLIER_SITE"):
        return files_of(folder)
    for name in ["web", "wasm", "locale"]:
        shutil.copytree(ROOT / name, tmp_path / name)
    built = tmp_path / "build/wasm"
    (built / "src").mkdir(parents=True)
    engine = [path.relative_to(ROOT) for path in ROOT.glob("build/wasm/*wasm*")]
    for name in ["LICENSE", "data", "src", "node_modules", "build/sources", *engine]:
        (tmp_path / name).symlink_to(ROOT / name)

    meanings = gzip.decompress((ROOT / "build/wasm/src/meanings.txt.gz").read_bytes())
    (built / "src/meanings.txt.gz").write_bytes(gzip.compress(meanings, 1))
    with (tmp_path / "web/shared/dom.js").open("a") as script:
        script.write("globalThis.isEarlier = true;")
    for texts in tmp_path.glob("locale/*/page/shell.json"):
        texts.write_text(texts.read_text().replace("{", '{"earlier": "",', 1))
    script = tmp_path / "wasm/tools/make_site.py"
    subprocess.run([sys.executable, script, tmp_path / "site"], check=True)
    return files_of(tmp_path / "site")


def script_of(page):
    return page.find("script[src]").get_attribute("src").rpartition("/")[2]


def kept_releases(page):
    return page.driver.execute_async_script("caches.keys().then(arguments[0])")


def test_an_upgrade_comes_whole_spares_an_open_page_and_keeps_games(page, own_servers, earlier):
    host = own_servers.enter_context(hosting(dict(earlier)))
    later = files_of(SITE)
    page.open("#play?from=cat&to=dog", host.url)
    enter(page, "cot")
    climbed(page, "cat", "cot")
    wait_for_service_worker(page)
    game, old_script = page.driver.execute_script("return location.hash"), script_of(page)

    # Half of one file has been uploaded.
    [script] = [name for name in later if name.endswith("-main.js")]
    host.files = later | {script: later[script][:1000]}
    page.driver.execute_async_script(UPDATE)
    page.open(game, host.url)
    climbed(page, "cat", "cot")
    assert script_of(page) == old_script

    # The open page goes on, with files that neither the host nor the browser's cache now has.
    host.files = later
    # An update that is asked for may join the browser's own check, which saw the half file.
    page.until(lambda: page.driver.execute_async_script(UPDATE) or len(kept_releases(page)) == 2)
    page.driver.execute_cdp_cmd("Network.clearBrowserCache", {})
    host.requests.clear()
    enter(page, "dot", "dog")
    page.shows(".ending h2", "3 steps")
    page.go("#learn?lang=zh")
    page.find("html[lang=zh-Hans] .node")
    [meanings] = [name for name in earlier if name.endswith("-meanings.bin")]
    status = "fetch(arguments[0]).then(({ status }) => arguments[1](status))"
    assert page.driver.execute_async_script(status, meanings) == 200
    assert [path for path in host.requests if "ladder-files" in path] == []

    page.open(game, host.url)
    assert script.endswith(script_of(page))
    climbed(page, "cat", "cot", "dot", "dog")
    page.until(lambda: len(kept_releases(page)) == 1)
    assert all(
        "integrity" in entry["message"] or "404" in entry["message"] or "fetch" in entry["message"]
        for entry in page.driver.get_log("browser")
    )
