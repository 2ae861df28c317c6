"""Threads and signals. What could hang or crash runs in a process of its own."""

import random
from concurrent.futures import ThreadPoolExecutor
from textwrap import dedent

from wordladder import Graph

# Every distance in this graph takes many minutes: far longer than the tests wait for a process.
HUGE = """
import itertools, os, signal, threading, time
from wordladder import Graph
graph = Graph(map("".join, itertools.product("abcd", repeat=10)))
"""


def test_threads_share_a_graph_that_is_not_yet_indexed(english):
    pick = random.Random(1)
    lengths = [[word for word in english if len(word) == letters] for letters in (3, 4, 5)]
    pairs = [pick.sample(pick.choice(lengths), 2) for _ in range(2000)]
    fresh = Graph.english()
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda pair: fresh.distance(*pair), pairs))
    assert found == english.distances(pairs)


def test_ctrl_c_stops_long_work_while_other_threads_run(python):
    # The timer's thread can send the signal only if the GIL is free.
    script = """
        threading.Thread(target=graph.distance, args=("a" * 10, "b" * 10)).start()
        try:
            threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
            graph.distance_histogram(threads=2)
        except KeyboardInterrupt:
            print("stopped", graph.distance("a" * 10, "d" * 10))

        cube = Graph(map("".join, itertools.product("ab", repeat=15)))
        ladders = cube.ladders("a" * 15, "b" * 15)
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        try:
            signal.setitimer(signal.ITIMER_REAL, 0.05)
            all(ladders)
        except KeyboardInterrupt:
            print("stopped", len(next(ladders)))

        signal.signal(signal.SIGALRM, lambda *_: graph.distance("a" * 10, "b" * 10))
        try:
            signal.setitimer(signal.ITIMER_REAL, 0.3)
            graph.distance_histogram(threads=1)
        except RuntimeError as error:
            print(*str(error).split()[:4])
    """
    lines = python("-c", HUGE + dedent(script)).splitlines()
    assert lines == ["stopped 10", "stopped 16", "a signal handler cannot"]


def test_python_exits_cleanly_while_daemon_threads_ask(python):
    script = """
        import threading, time
        from wordladder import Graph
        graph = Graph.english()
        def ask():
            while True:
                graph.distance("cold", "warm")
        for _ in range(3):
            threading.Thread(target=ask, daemon=True).start()
        time.sleep(0.1)
        print("done")
    """
    assert python("-c", dedent(script)) == "done\n"
