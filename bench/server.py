"""Loads `ladder serve` over loopback with wrk.

Under load, every answer is compared with one that a plain search has checked.
"""

import http.client
import json
import random
import re
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import naive

PAIRS = 500
ROUNDS = 5
SECONDS_A_ROUND = 3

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
function done(summary)
  local e = summary.errors
  local faults = e.connect + e.read + e.write + e.timeout
  for _, thread in ipairs(threads) do faults = faults + thread:get("wrong") end
  print(string.format("RESULT %d %d %d", summary.requests, summary.duration, faults))
end
"""


class Service(NamedTuple):
    solves_a_second: float
    growth_kib: int
    """Of resident memory, from the first round's end to the last's."""


def checked_answers(words: list[str], port: int) -> list[str]:
    """For random connected pairs of five-letter words: the address, a tab and the answer."""
    graph = naive.word_graph(word for word in words if len(word) == 5)
    connected = naive.largest_component(graph)
    chance = random.Random(1)
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=10)
    lines = []
    for _ in range(PAIRS):
        start, end = chance.sample(connected, 2)
        target = f"/api/solve?from={start}&to={end}"
        connection.request("GET", target)
        body = connection.getresponse().read().decode()
        if not naive.is_shortest(graph, json.loads(body)["ladder"], start, end):
            raise SystemExit(f"benchmark failed: a wrong answer to {target}, {body}")
        lines.append(f"{target}\t{body}")
    connection.close()
    return lines


def solves_a_second(folder: Path, port: int) -> float:
    command = ["wrk", "-t1", "-c16", f"-d{SECONDS_A_ROUND}s", "-s", str(folder / "check.lua")]
    command += [f"http://127.0.0.1:{port}/", "--", str(folder / "answers.tsv")]
    done = subprocess.run(command, capture_output=True, text=True, check=True, timeout=60)
    requests, microseconds, faults = map(int, done.stdout.split("RESULT")[1].split())
    if faults:
        raise SystemExit(f"benchmark failed: {faults} of {requests} answers were lost or wrong")
    return requests / microseconds * 1e6


def resident_kib(process: int) -> int:
    return int(re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{process}/status").read_text())[0])


def measure(ladder: Path, words: list[str]) -> Service:
    """Starts a server of its own, on a free port. `words` is the built-in list."""
    command = [str(ladder), "serve", "--port", "0", "--json"]
    with (
        tempfile.TemporaryDirectory() as name,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server,
    ):
        try:
            assert server.stdout
            port = json.loads(server.stdout.readline())["port"]
            folder = Path(name)
            (folder / "check.lua").write_text(WRK_SCRIPT)
            (folder / "answers.tsv").write_text("".join(checked_answers(words, port)))
            rates, memory = [], []
            for _ in range(ROUNDS):
                rates.append(solves_a_second(folder, port))
                memory.append(resident_kib(server.pid))
            return Service(statistics.median(rates), memory[-1] - memory[0])
        finally:
            server.terminate()
