#!/usr/bin/env python3
"""Measures `ladder serve` over loopback: solves a second, and its memory from round to round.

It starts its own server on a free port and loads it with wrk. Under load, every answer is compared
with one that was first checked against a plain breadth-first search. Needs Linux and wrk.
"""

import argparse
import http.client
import itertools
import json
import random
import re
import shutil
import statistics
import string
import subprocess
import sys
import tempfile
from pathlib import Path

PAIRS = 500
LEAST_RATE = 5000
MOST_GROWTH_KIB = 1024

# Each answer names its own question, so one that is in the checked set is a right one.
WRK_SCRIPT = """
local threads, requests, checked, at = {}, {}, {}, 0
wrong = 0
function setup(thread) table.insert(threads, thread) end
function init(args)
  for line in io.lines(args[1]) do
    local target, body = line:match("(.-)\\t(.*)")
    table.insert(requests, wrk.format("GET", target))
    checked[body .. "\\n"] = true
  end
end
function request() at = at % #requests + 1; return requests[at] end
function response(status, headers, body)
  if status ~= 200 or not checked[body] then wrong = wrong + 1 end
end
function done(summary, latency)
  local e = summary.errors
  local faults = e.connect + e.read + e.write + e.timeout
  for _, thread in ipairs(threads) do faults = faults + thread:get("wrong") end
  print(string.format("RESULT %d %d %d %d",
                      summary.requests, summary.duration, latency:percentile(99), faults))
end
"""


def word_graph(words: set[str]) -> dict[str, set[str]]:
    return {
        word: words
        & {
            word[:at] + letter + word[at + 1 :]
            for at in range(len(word))
            for letter in string.ascii_lowercase
            if letter != word[at]
        }
        for word in words
    }


def distances(graph: dict[str, set[str]], start: str) -> dict[str, int]:
    steps = {start: 0}
    queue = [start]
    for word in queue:
        for near in sorted(graph[word]):
            if near not in steps:
                steps[near] = steps[word] + 1
                queue.append(near)
    return steps


def checked_answers(ladder: str, port: int) -> list[str]:
    """For random connected pairs of five-letter words: the address, a tab and the answer."""
    listed = subprocess.run([ladder, "words"], capture_output=True, text=True, check=True).stdout
    graph = word_graph({word for word in listed.split() if len(word) == 5})
    connected = sorted(distances(graph, "black"))
    chance = random.Random(1)
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=10)
    lines = []
    for _ in range(PAIRS):
        start, end = chance.sample(connected, 2)
        target = f"/api/solve?from={start}&to={end}"
        connection.request("GET", target)
        body = connection.getresponse().read().decode()
        chain = json.loads(body)["ladder"]
        is_shortest = len(chain) == distances(graph, start)[end] + 1
        is_chain = all(b in graph[a] for a, b in itertools.pairwise(chain))
        if not (is_shortest and is_chain and (chain[0], chain[-1]) == (start, end)):
            sys.exit(f"wrong answer to {target}: {body}")
        lines.append(f"{target}\t{body}")
    connection.close()
    return lines


def load(folder: Path, port: int, seconds: int) -> tuple[float, float]:
    """Solves a second, and the 99th percentile of latency in milliseconds."""
    command = ["wrk", "-t1", "-c16", f"-d{seconds}s", "-s", str(folder / "check.lua")]
    command += [f"http://127.0.0.1:{port}/", "--", str(folder / "answers.tsv")]
    done = subprocess.run(command, capture_output=True, text=True, check=True, timeout=seconds + 30)
    requests, microseconds, latency, faults = map(int, done.stdout.split("RESULT")[1].split())
    if faults:
        sys.exit(f"{faults} of {requests} requests failed or were answered wrongly")
    return requests / microseconds * 1e6, latency / 1e3


def resident_kib(process: int) -> int:
    return int(re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{process}/status").read_text())[0])


def measure(ladder: str, process: int, port: int, seconds: int) -> bool:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "check.lua").write_text(WRK_SCRIPT)
        (folder / "answers.tsv").write_text("".join(checked_answers(ladder, port)))
        rates, memory = [], []
        print("round  solves/s  p99 ms  resident KiB")
        for number in range(1, 6):
            rate, latency = load(folder, port, seconds)
            rates.append(rate)
            memory.append(resident_kib(process))
            print(f"{number:5}  {rate:8,.0f}  {latency:6.1f}  {memory[-1]:12,}")
    rate, growth = statistics.median(rates), memory[-1] - memory[0]
    print(f"median {rate:,.0f} solves/s (goal: at least {LEAST_RATE:,})")
    print(f"memory grew {growth:,} KiB after round 1 (goal: at most {MOST_GROWTH_KIB:,})")
    return rate >= LEAST_RATE and growth <= MOST_GROWTH_KIB


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    built = Path(__file__).resolve().parent.parent / "build/release/ladder"
    parser.add_argument("--ladder", default=str(built), help="the binary to measure")
    parser.add_argument(
        "--seconds", type=int, default=3, choices=range(1, 61), metavar="1..60", help="a round"
    )
    arguments = parser.parse_args()
    for program in ("wrk", arguments.ladder):
        if not shutil.which(program):
            sys.exit(f"{program} is missing; install wrk, and build with scripts/run")

    command = [arguments.ladder, "serve", "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            port = json.loads(server.stdout.readline())["port"]
            return 0 if measure(arguments.ladder, server.pid, port, arguments.seconds) else 1
        finally:
            server.terminate()


if __name__ == "__main__":
    sys.exit(main())
