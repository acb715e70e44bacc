#!/usr/bin/env python3
"""Measures the time and the peak memory of `thrice review` as its input grows tenfold.

Usage: review.py PGN COPIES [FLAG]...
"""

import os
import pathlib
import subprocess
import sys
import tempfile
import time

from uci_process import THRICE

games = pathlib.Path(sys.argv[1]).read_text(encoding="utf-8") + "\n\n"
results = []
with tempfile.TemporaryDirectory() as folder:
    for copies in (int(sys.argv[2]), 10 * int(sys.argv[2])):
        pathlib.Path(folder, "in.pgn").write_text(games * copies, encoding="utf-8")
        command = [THRICE, "review", "in.pgn", "--out", "out.pgn", "--html", "out.html", *sys.argv[3:]]
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        assert status == 0
        results.append((time.perf_counter() - start, usage.ru_maxrss / 1024))
        print(f"{copies} copies: {results[-1][0]:.1f} s, {results[-1][1]:.0f} MB")
print("Ratios: time {:.1f}, memory {:.2f}".format(*(large / small for small, large in zip(*results))))
