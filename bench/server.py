"""Loads `ladder serve` over loopback with wrk.

Under load, every answer is compared with one that a plain search has checked.
"""

import contextlib
import http.client
import json
import random
import re
import socket
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import naive

PAIRS = 500
ROUNDS = 5
SECONDS_A_ROUND = 2
LARGEST_LOCK = "lock?target=55555555&count"
WHOLE_LIST_QUESTIONS = [
    "solve?from=stone&to=money&offensive=allow",
    "solve?from=cold&to=wxrm",
    "explain?from=stone&to=money&method=wildcard",
    "puzzle",
    "export",
]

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


@contextlib.contextmanager
def serving(ladder: Path) -> Iterator[tuple[subprocess.Popen[bytes], int]]:
    """A server of our own, and the free port that it took."""
    command = [str(ladder), "serve", "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            yield server, json.loads(server.stdout.readline())["port"]
        finally:
            server.terminate()


def measure(ladder: Path, words: list[str]) -> Service:
    """`words` is the built-in list."""
    with tempfile.TemporaryDirectory() as name, serving(ladder) as (server, port):
        folder = Path(name)
        (folder / "check.lua").write_text(WRK_SCRIPT)
        (folder / "answers.tsv").write_text("".join(checked_answers(words, port)))
        rates, memory = [], []
        for _ in range(ROUNDS):
            rates.append(solves_a_second(folder, port))
            memory.append(resident_kib(server.pid))
        return Service(statistics.median(rates), memory[-1] - memory[0])


def behind_slow_questions(ladder: Path, questions: list[str]) -> tuple[float, float]:
    """The longest wait of a quick question in the next two seconds, and then the time to stop."""
    with contextlib.ExitStack() as clients, serving(ladder) as (server, port):
        for question in questions:
            client = clients.enter_context(socket.create_connection(("127.0.0.1", port)))
            client.sendall(f"GET /api/{question} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        waits = []
        end = time.perf_counter() + 2
        while (start := time.perf_counter()) < end:
            with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port)) as quick:
                quick.request("GET", "/api/solve?from=cold&to=warm")
                if json.load(quick.getresponse())["steps"] != 4:
                    raise SystemExit("benchmark failed: a wrong answer for cold to warm")
            waits.append(time.perf_counter() - start)
            time.sleep(0.02)
        start = time.perf_counter()
        server.terminate()
        server.wait()
        stop = time.perf_counter() - start
    return max(waits), stop
