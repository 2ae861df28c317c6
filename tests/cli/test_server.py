"""`ladder serve`: its routes, its refusals and its manners."""

import concurrent.futures
import contextlib
import email.utils
import itertools
import json
import os
import resource
import select
import signal
import socket
import string
import subprocess
import time
from pathlib import Path

import pytest
from serving import serving

SOLVE = "/api/solve?from=cold&to=warm"


@pytest.fixture(scope="module")
def server(ladder):
    with serving(ladder) as running:
        yield running


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=60)


def exchange(server, request):
    """All that the server sends in reply to some raw bytes."""
    with connect(server) as client:
        client.sendall(request)
        return client.makefile("rb").read()


def test_the_picture_is_the_union_of_all_shortest_ladders(server):
    question = {"from": "head", "to": "tails", "moves": "change,add-drop", "avoid": "heal"}
    ladders = server.json("/api/solve", {**question, "all": 1})["ladders"]
    picture = server.json("/api/layers", question)
    assert picture["count"] == str(len(ladders))
    assert picture["layers"] == [sorted(set(place)) for place in zip(*ladders, strict=True)]
    edges = {edge for ladder in ladders for edge in itertools.pairwise(ladder)}
    assert sorted(map(tuple, picture["edges"])) == sorted(edges)


def test_a_picture_too_large_to_draw_still_counts(server):
    words = ",".join(map("".join, itertools.product("ab", repeat=10)))
    picture = server.json("/api/layers", {"from": "a" * 10, "to": "b" * 10, "words": words})
    assert picture == {"count": "3628800", "words": 1024, "layers": [], "edges": []}


def test_it_serves_the_chosen_list(ladder):
    options = "--words cat,cot,cog,dot,dog,cats --avoid cog --moves change,add-drop"
    with serving(ladder, *options.split()) as server:
        answer = server.json("/api/solve?from=cats&to=dog&count=1")
        assert (answer["ladder"], answer["count"]) == (["cats", "cat", "cot", "dot", "dog"], "1")
        assert server.json("/api/neighbors?word=cot")["neighbors"] == ["cat", "dot"]
        assert "cog" not in server.json("/api/explain?from=cat&to=dog")["list"]


@pytest.mark.parametrize(
    ("target", "status", "cause"),
    [
        ("/api/solve?from=cold", 400, "needs the parameter to"),
        (SOLVE + "&colour=red", 400, "no parameter 'colour'"),
        (SOLVE + "&to=cool", 400, "twice"),
        (SOLVE + "&count=maybe", 400, "1 or 0"),
        (SOLVE + "&limit=3", 400, "add all"),
        (SOLVE + "&all=1&limit=10001", 400, "10000"),
        (SOLVE + "&count=1&via=bold", 400, "cannot be combined"),
        (SOLVE + "&cost=money", 400, "rarity"),
        (SOLVE + "&moves=jump", 400, "jump"),
        ("/api/solve?from=&to=warm", 400, "empty"),
        ("/api/solve?from=%ff&to=warm", 400, "UTF-8"),
        ("/api/solve?from=a%00&to=warm", 400, "control"),
        ("/api/solve?from=100%&to=warm", 400, "%25"),
        ("/api/solve?from=%zz&to=warm", 400, "%25"),
        ("/api/lock?target=12a", 400, "digits"),
        ("/api/lock?target=123456789", 422, "wheels"),
        ("/api/explain?from=0&to=1&lock=1&method=scan", 400, "cannot be combined"),
        ("/api/explain?from=a&to=b&frames=2001", 400, "2000"),
        ("/api/about?x=1", 400, "takes none"),
        ("/api/nothing", 404, "nothing at"),
        ("/../src/methods/scan.hpp", 404, "nothing at"),
        ("/../CMakeLists.txt", 404, "nothing at"),
    ],
)
def test_a_bad_question_gets_json_with_its_cause(server, target, status, cause):
    assert cause in server.json(target, status=status)["error"]


def test_an_answer_has_a_size_limit(ladder, tmp_path):
    words = ["".join(tail) + "x" * 600 for tail in itertools.product("ab", repeat=8)]
    (tmp_path / "long.txt").write_text("\n".join(words))
    with serving(ladder, "--dict", tmp_path / "long.txt") as server:
        question = {"from": words[0], "to": words[-1], "all": 1}
        assert "32 MiB" in server.json("/api/solve", question, status=422)["error"]


@pytest.mark.parametrize("host", ["ladder.example", "localhost.example", "127.0.0.1:1@x", ""])
def test_a_foreign_host_header_is_refused(server, host):
    for target in ("/", SOLVE):
        assert "Host" in server.json(target, status=403, headers={"Host": host})["error"]
    assert server.json(SOLVE, headers={"Host": "LocalHost:9"})["found"]


@pytest.mark.parametrize(
    ("target", "host", "status"),
    [
        ("http://127.0.0.1" + SOLVE, "ladder.example", 200),
        ("HTTP://localhost:9", "localhost", 200),
        ("http://localhost?x", "localhost", 200),
        ("http://ladder.example" + SOLVE, "localhost", 403),
        ("http://localhost@ladder.example/", "localhost", 403),
    ],
)
def test_an_absolute_target_overrides_the_host_header(server, target, host, status):
    request = f"GET {target} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n"
    assert exchange(server, request.encode()).startswith(b"HTTP/1.1 %d " % status)


@pytest.mark.parametrize(
    ("request_bytes", "status"),
    [
        (b"GET / HTTP/1.0\r\n\r\n", 403),
        (b"DELETE / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n", 405),
        (b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99999999\r\n\r\n", 413),
        (b"GET / HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n", 413),
        (b"GET /" + b"a" * 200_000 + b" HTTP/1.1\r\nHost: localhost\r\n\r\n", 431),
        (b"hello there\r\n\r\n", 400),
    ],
    ids=["no host", "method", "body", "chunks", "long", "not http"],
)
def test_a_bad_request_gets_json_too(server, request_bytes, status):
    head, body = exchange(server, request_bytes).split(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 %d " % status)
    assert json.loads(body)["error"]


def test_a_reply_is_dated(server):
    sent = email.utils.parsedate_to_datetime(server.request(SOLVE).getheader("Date"))
    assert abs(sent.timestamp() - time.time()) < 600


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "http://elsewhere.test"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "same-origin"}, 200),
        ({"Sec-Fetch-Site": "none"}, 200),
        ({"Host": "localhost:1", "Origin": "http://localhost:1"}, 200),
    ],
)
def test_another_site_may_link_to_the_page_but_not_ask(server, headers, status):
    assert server.request(SOLVE, headers=headers).status == status
    assert server.request("/", headers=headers).status == 200


def test_a_long_question_goes_in_a_post(server):
    words = ",".join(f"w{n}" for n in range(20_000))
    answer = server.json("/api/solve?from=w1", method="POST", body=f"to=w2&words={words}")
    assert answer["ladder"] == ["w1", "w2"]


def post_head(route, length):
    return f"POST {route} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n".encode()


def first_reply_to_stalled_posts(server, clients, count):
    """Each announces the longest body and never sends it. There is room for 32 of them."""
    stalled = [clients.enter_context(connect(server)) for _ in range(count)]
    for client in stalled:
        client.sendall(post_head("/api/solve", 2**20))
    return select.select(stalled, [], [], 60)[0][0].recv(12, socket.MSG_WAITALL)


def test_clients_that_never_finish_sending_hold_only_so_much_memory(ladder):
    words = ",".join("x" * 200 + letter for letter in string.ascii_lowercase)
    long_answer = f"/api/export?words={words}"
    # A server gives memory back a moment after a client is done with it. So no long answer comes
    # before the posts, and the one after them is asked for until it comes.
    with serving(ladder, "--words", "cord,card,ward,warm") as server:
        with contextlib.ExitStack() as clients:
            assert first_reply_to_stalled_posts(server, clients, 33) == b"HTTP/1.1 503"
            assert server.request(long_answer).status == 503
            assert server.json(SOLVE)["found"]
        deadline = time.monotonic() + 60
        while server.request(long_answer).status != 200:
            assert time.monotonic() < deadline


def test_an_unread_answer_counts_toward_that_memory(ladder):
    words = ",".join("x" * 3000 + letter for letter in string.ascii_lowercase + string.digits)
    words += "," + ",".join("x" * 3000 + chr(0x4E00 + n) for n in range(30))
    body = f"words={words}".encode()  # Its answer is 13 MB, more than a socket buffers.
    with serving(ladder) as server, contextlib.ExitStack() as clients:
        client = clients.enter_context(socket.socket())
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        client.connect(("127.0.0.1", server.port))
        client.sendall(post_head("/api/export", len(body)) + body)
        assert client.recv(12, socket.MSG_WAITALL) == b"HTTP/1.1 200"
        assert first_reply_to_stalled_posts(server, clients, 32) == b"HTTP/1.1 503"


def test_one_connection_carries_many_requests(server):
    head = f"HEAD {SOLVE} HTTP/1.1\r\nHost: localhost\r\n\r\n"
    get = f"GET {SOLVE} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"
    reply = exchange(server, (head + get).encode())
    assert (reply.count(b"HTTP/1.1 200 OK"), reply.count(b'"found":true')) == (2, 1)


def test_stalled_clients_hold_up_nobody(ladder):
    with contextlib.ExitStack() as clients, serving(ladder, "--threads", 1) as server:
        stalled = [clients.enter_context(connect(server)) for _ in range(50)]
        for client in stalled:
            client.sendall(b"GET /api/sol")
        assert server.json(SOLVE)["found"]
        stalled[0].sendall(b"ve?from=a&to=a HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert stalled[0].recv(15) == b"HTTP/1.1 200 OK"


def ask_slowly(server):
    client = connect(server)
    client.sendall(b"GET /api/lock?target=55555555&count HTTP/1.1\r\nHost: localhost\r\n\r\n")
    return client


def test_slow_clients_hold_up_neither_a_quick_one_nor_a_signal(ladder):
    with contextlib.ExitStack() as clients, serving(ladder, "--threads", 1) as server:
        slow = [clients.enter_context(ask_slowly(server)) for _ in range(6)]
        assert server.json(SOLVE)["found"]
        assert select.select(slow, [], [], 0)[0] == []


def test_a_client_that_shuts_its_sending_half_gets_every_answer(server):
    target = "/api/lock?target=55555&count"
    with connect(server) as client:
        client.sendall(f"GET {target} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode() * 2)
        client.shutdown(socket.SHUT_WR)
        replies = client.makefile("rb").read().split(b"HTTP/1.1 200 OK\r\n")
    assert replies[0] == b""
    bodies = [json.loads(reply.split(b"\r\n\r\n")[1]) for reply in replies[1:]]
    assert bodies == [server.json(target)] * 2


def test_a_slow_question_is_kept_for_a_client_that_shuts_its_sending_half(ladder):
    with serving(ladder) as server, ask_slowly(server) as client:
        client.shutdown(socket.SHUT_WR)
        assert client.recv(100) == b"H"
        assert select.select([client], [], [], 0.5)[0] == []


@pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="needs Linux's /proc")
@pytest.mark.parametrize("unread", [b"", b"\r\n"])
def test_work_stops_when_its_connection_closes(ladder, unread):
    with serving(ladder) as server, connect(server) as other:
        process = Path(f"/proc/{server.process.pid}")

        def busy_seconds():
            ticks = (process / "stat").read_text().split()[13]
            return int(ticks) / os.sysconf("SC_CLK_TCK")

        def open_files():
            other.sendall(b"HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n")
            assert other.recv(9999).startswith(b"HTTP/1.1 200 OK")
            return len(list((process / "fd").iterdir()))

        files, before = open_files(), busy_seconds()
        with ask_slowly(server) as client:
            assert server.json(SOLVE)["found"]  # Connections are accepted in order.
            client.sendall(unread)
        while open_files() > files:
            pass
        assert busy_seconds() - before < 2.5  # Left to run, it has over five seconds.


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
def test_running_out_of_memory_is_a_refusal(ladder):
    with serving(ladder) as server:
        assert server.json(SOLVE)["found"]
        pages = int(Path(f"/proc/{server.process.pid}/statm").read_text().split()[0])
        if pages > 2**28:
            pytest.skip("a sanitizer manages this build's memory")
        most = pages * resource.getpagesize() + 200 * 2**20
        resource.prlimit(server.process.pid, resource.RLIMIT_AS, (most, most))
        assert "memory" in server.json("/api/lock?target=55555555&count", status=422)["error"]
        assert server.json(SOLVE)["found"]


def test_clients_at_once_get_their_own_answers(ladder):
    ends = itertools.product(["cold", "head", "lead"], ["warm", "tails"], ["add-drop", "anagram"])
    targets = [f"/api/solve?from={a}&to={b}&moves=change,{move}&count" for a, b, move in ends] * 8
    # The commonest level alone: under ThreadSanitizer, indexing every word can run out of time.
    with (
        serving(ladder, "--top", 1) as server,
        concurrent.futures.ThreadPoolExecutor(8) as pool,
    ):
        answers = list(pool.map(server.json, targets))
        assert answers == list(map(server.json, targets))
    assert sum(answer["found"] for answer in answers) > len(answers) / 3


def test_the_page_may_load_nothing_from_elsewhere(server):
    page = server.request("/")
    assert page.getheader("Content-Type") == "text/html; charset=utf-8"
    assert "default-src 'self'" in page.getheader("Content-Security-Policy")


@pytest.mark.skipif(not Path("/proc/net/tcp").exists(), reason="needs Linux's table of sockets")
def test_it_listens_on_loopback_only(server):
    rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
    listening = [
        row[1] for row in rows if row[1].endswith(f":{server.port:04X}") and row[3] == "0A"
    ]
    assert listening == [f"0100007F:{server.port:04X}"]


def test_a_busy_port_is_a_clear_error(server, ladder):
    assert "in use; choose another with --port" in ladder.error("serve", "--port", server.port)
    assert "65535" in ladder.error("serve", "--port", 65536)


def test_json_gives_the_address_and_a_signal_stops_it(ladder):
    command = [ladder.path, "serve", "--port", "0", "--json", "--words", "a"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        line = process.stdout.readline()
        process.send_signal(signal.SIGTERM)
        assert process.wait(timeout=60) == 0
    address = json.loads(line)
    assert address["url"] == f"http://127.0.0.1:{address['port']}/"
