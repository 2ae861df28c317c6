"""The static site's size, its time to a first answer, and WebAssembly's speed beside native."""

import gzip
import json
import os
import random
import shutil
import statistics
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from measure import run_once
from selenium import webdriver
from selenium.webdriver.chrome.service import Service

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "build/bench/site"
ROUNDS = 9

# Notes when the first ladder is in the page, and what had been fetched by then.
WATCH = """
window.firstAnswer = new Promise((resolve) => new MutationObserver(() => {
  if (!document.querySelector(".rungs")) return;
  const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
  resolve([performance.now() / 1000, fetched]);
}).observe(document, { childList: true, subtree: true }));
"""

# The twin of service_calls.cpp. Its time includes making objects of the JSON.
LOOP = """
import { readFileSync } from "node:fs";
const english = await (await import(process.argv[1])).load();
const lines = readFileSync(process.argv[2], "utf8").trim().split("\\n");
const pairs = lines.map((line) => line.split(" "));
let answers, taken;
for (let round = 0; round < 2; ++round) {
  const start = performance.now();
  answers = pairs.map(([from, to]) => english.solve({ from, to }));
  taken = (performance.now() - start) / 1000;
}
console.log([taken / pairs.length, ...answers].map((line) => JSON.stringify(line)).join("\\n"));
"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object, **__: object) -> None:
        pass


def first_answer() -> tuple[int, float]:
    """The gzipped bytes that a first visit needs for it, and a later visit's median seconds."""
    run_once([ROOT / "scripts/site", WORK])
    options = webdriver.ChromeOptions()
    flags = [
        "--headless",
        "--disable-gpu",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ]
    options.arguments.extend(flags + ["--no-sandbox"] * (os.geteuid() == 0))
    service = Service(shutil.which("chromedriver") or "chromedriver")
    with (
        ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=WORK)) as host,
        webdriver.Chrome(service=service, options=options) as browser,
    ):
        threading.Thread(target=host.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{host.server_port}/"
        browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": WATCH})
        visits = []
        for _ in range(1 + ROUNDS):
            browser.get("about:blank")
            browser.get(url + "#solve?from=cold&to=warm")
            script = "navigator.serviceWorker.ready.then(() => firstAnswer).then(arguments[0])"
            visits.append(browser.execute_async_script(script))
        host.shutdown()
    names = {
        "index.html",
        *(name.removeprefix(url) for name in visits[0][1] if name.startswith(url)),
    }
    files = [WORK / name for name in names if (WORK / name).exists()]
    size = sum(len(gzip.compress(file.read_bytes())) for file in files)
    return size, statistics.median(seconds for seconds, _ in visits[1:])


def solve_seconds(build: Path) -> tuple[float, float]:
    """The medians for WebAssembly in Node and for native code, on seeded five-letter pairs."""
    run_once([ROOT / "scripts/npm-package", WORK])
    words = run_once([build / "ladder", "words", "--letters", "5"]).output.split()
    rng = random.Random(1)
    pairs = WORK / "pairs.txt"
    pairs.write_text("".join(" ".join(rng.sample(words, 2)) + "\n" for _ in range(20_000)))
    module = ROOT / "build/wasm/package/index.js"
    node: list[str | Path] = ["node", "--input-type=module", "--eval", LOOP, module, pairs]
    times = []
    for _ in range(5):
        outputs = [
            run_once(node).output,
            run_once([build / "bench/bench_service_calls", pairs]).output,
        ]
        ours, native = ([json.loads(line) for line in text.splitlines()] for text in outputs)
        if ours[1:] != native[1:]:
            raise SystemExit("WebAssembly's answers differ from the native ones")
        times.append((ours[0], native[0]))
    return statistics.median(t for t, _ in times), statistics.median(t for _, t in times)
