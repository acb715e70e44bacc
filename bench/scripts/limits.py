#!/usr/bin/env python3
"""Times inputs at a tenth of each limit, at the limit and at ten times it, with 256 MB of heap (Linux)."""

import os
import subprocess
import tempfile
import time

from uci_process import THRICE

REVIEW = ["review", "-", "--depth", "1", "--threads", "1", "--out", os.devnull]
GAMES = 20


def shuffles(plies):
    return " ".join(["g1f3", "g8f6", "f3g1", "f6g8"] * (plies // 4))


def games(movetext):
    # One text many times, since a child's peak memory starts at this script's.
    return [f'[Variant "3check"]\n\n{movetext} *\n\n'] * GAMES


# For each limit: a size just within it, the arguments, and the input of a given size.
CASES = {
    "line": (999_000, REVIEW, lambda size: games("e4" + " " * size + "e5")),
    "game": (3000, REVIEW, lambda size: games(shuffles(size))),
    "variations": (100, REVIEW, lambda size: games("e4" + " (d4" * size + ")" * size)),
    "comment": (99_000, REVIEW, lambda size: games("e4 {" + "word " * (size // 5) + "}")),
    "UCI line": (200_000, [], lambda size: [f"position startpos moves {shuffles(size)}\ngo depth 1\n"]),
}


def measure(arguments, texts):
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+") as output:
        source.writelines(texts)
        source.seek(0)
        start = time.perf_counter()
        process = subprocess.Popen(
            [THRICE, *arguments], stdin=source, stdout=output, stderr=output,
            env={**os.environ, "_JAVA_OPTIONS": "-Xmx256m"})
        _, _, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        output.seek(0)
        refusal = next((line.strip() for line in output if line.startswith(("thrice:", "info string"))), "")
    return f"{seconds:.1f} s, {usage.ru_maxrss / 1024:.0f} MB {refusal}"


for name, (limit, arguments, texts_of) in CASES.items():
    for size in (limit // 10, limit, limit * 10):
        print(f"{name}, {size}: {measure(arguments, texts_of(size))}", flush=True)
