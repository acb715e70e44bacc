#!/usr/bin/env python3
"""Measures start-up, warm-up, stop latency, thread scaling, collector pauses and memory (Linux).

Usage: responsiveness.py PEER
"""

import os
import pathlib
import random
import re
import statistics
import sys
import tempfile
import time

from uci_process import POSITIONS, THRICE, Engine, rate, resident_megabytes

# One search's speed can swing by a fifth on a virtual machine.
ROUNDS = 3
STOPS = 500
SEARCHES = 300
NOTICEABLE_LOAD = 0.1


def start_up(peer):
    own, other, ready, shares = [], [], [], []
    for fen in POSITIONS * ROUNDS:
        with Engine(peer) as engine:
            other.append(engine.seconds_to_uciok)
        with Engine(THRICE) as engine:
            own.append(engine.seconds_to_uciok)
            ready.append(engine.seconds_to_readyok)
            speeds = [rate([engine.search(fen, 1000)]) for _ in range(3)]
            shares.append(speeds[0] / speeds[-1])
    own, other = statistics.median(own), statistics.median(other)
    print(f"uciok: {own * 1000:.0f} ms, the peer {other * 1000:.0f} ms: {own / other:.2f} times")
    print(f"first readyok: {statistics.median(ready):.1f} s")
    print(f"first search, of warm speed: median {statistics.median(shares):.0%};",
          *(f"{share:.0%}" for share in sorted(shares)))


def stop_latency(command):
    rng = random.Random(1)
    delays = []
    with Engine(command) as engine:
        for i in range(STOPS):
            engine.send(f"position fen {POSITIONS[i % len(POSITIONS)]}\ngo infinite")
            time.sleep(rng.uniform(0.002, 0.02))
            start = time.perf_counter()
            engine.ask("stop", "bestmove")
            delays.append((time.perf_counter() - start) * 1000)
    percentiles = statistics.quantiles(delays, n=100)
    print(f"stop, {command}: median {percentiles[49]:.2f} ms, 99th percentile {percentiles[98]:.2f} ms")


def thread_scaling(command):
    results = {1: [], 2: []}
    with Engine(command, Hash=64) as engine:
        for fen in POSITIONS * ROUNDS:
            for threads, measured in results.items():
                engine.configure(Threads=threads)
                measured.append(engine.search(fen, 1000))
    print(f"2 threads, {command}: {rate(results[2]) / rate(results[1]):.2f} times the nodes per second")


def memory_and_pauses():
    with tempfile.NamedTemporaryFile("r") as log:
        os.environ["_JAVA_OPTIONS"] = f"-Xlog:gc:file={log.name}::filecount=0"
        with Engine(THRICE) as engine:
            for megabytes in (16, 256, 4096, 16):
                engine.configure(Hash=megabytes, MultiPV=20)
                # The collections of the resize came before "readyok".
                log.read()
                # Many short searches of many lines make the most garbage.
                for i in range(SEARCHES):
                    engine.ask(f"position fen {POSITIONS[i % len(POSITIONS)]}\ngo depth 5", "bestmove")
                pauses = [float(ms) for ms in re.findall(r"Pause .* ([\d.]+)ms", log.read())]
                excess = resident_megabytes(engine.process.pid) - megabytes
                print(f"Hash {megabytes}: {excess:.0f} MB more resident;"
                      f" {len(pauses)} collections, the longest {max(pauses, default=0):.1f} ms")


def busy_seconds_elsewhere():
    """Returns the processor time, since boot, of all but this script and its finished children."""
    user, nice, system, _, _, irq, soft_irq, stolen = map(
        int, pathlib.Path("/proc/stat").read_text().split()[1:9])
    busy = (user + nice + system + irq + soft_irq + stolen) / os.sysconf("SC_CLK_TCK")
    return busy - sum(os.times()[:4])


def watched(measure, *arguments):
    start, before = time.perf_counter(), busy_seconds_elsewhere()
    measure(*arguments)
    cores = (busy_seconds_elsewhere() - before) / (time.perf_counter() - start)
    if cores > NOTICEABLE_LOAD:
        print(f"  disturbed: other work took {cores:.2f} cores meanwhile")


watched(start_up, sys.argv[1])
watched(stop_latency, THRICE)
watched(stop_latency, sys.argv[1])
watched(thread_scaling, THRICE)
watched(thread_scaling, sys.argv[1])
watched(memory_and_pauses)
