#!/usr/bin/env python3
"""Has Cute Chess referee Thrice against itself with no time margin, and watches the memory (Linux).

The status is 1 after an illegal move or line, a stall, a crash or a loss on time.
"""

import argparse
import collections
import math
import re
import subprocess
import sys
import threading
import time

from uci_process import THRICE, resident_megabytes

# For each kind of run: the games, the cores that one needs, and what Cute Chess is told about the engines.
KINDS = {
    "plain": (1000, 1, ["tc=1+0.01"]),
    "ponder": (100, 2, ["tc=1+0.01", "ponder"]),
    "threads": (100, 2, ["tc=1+0.01", "option.Threads=2"]),
    "moves": (100, 1, ["tc=40/2"]),
    "restart": (50, 2, ["tc=1+0.01", "restart=on"]),
}
FINISHED = re.compile(r"Finished game \d+ .*\{(?:White |Black )?(.*)\}")
REGULAR_END = re.compile(r"mates|checks 3 times|Draw by (?!timeout|stalled|disconnection).*")


def watch_memory(referee, samples):
    """Notes the resident megabytes of the referee's largest child, once a second."""
    while referee.poll() is None:
        children = subprocess.run(["pgrep", "-P", str(referee.pid)], capture_output=True, text=True)
        samples.append(max(map(resident_megabytes, children.stdout.split()), default=0))
        time.sleep(1)


def run(kind, settings):
    """Returns the number of faults."""
    games, cores, terms = KINDS[kind]
    games = settings.games or games
    command = [
        settings.referee, "-variant", "3check", "-rounds", str(games),
        "-concurrency", str(max(1, settings.cores // cores)),
        "-engine", "name=One", "-engine", "name=Other",
        "-each", f"cmd={THRICE}", "proto=uci", "timemargin=0", *terms, *settings.each]
    if settings.openings:
        command += ["-openings", f"file={settings.openings}", "format=epd"]
    endings, faults, memory = collections.Counter(), [], []
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as referee:
        threading.Thread(target=watch_memory, args=(referee, memory), daemon=True).start()
        for line in referee.stdout:
            finished = FINISHED.match(line)
            if finished:
                endings[finished[1]] += 1
            if line.startswith("Warning") or (finished and not REGULAR_END.fullmatch(finished[1])):
                faults.append(line.strip())
                print(" ", faults[-1], flush=True)
    played = sum(endings.values())
    print(f"{kind}: {played} of {games} games, {len(faults)} faults; {dict(endings)}")
    step = max(1, math.ceil(len(memory) / 10))
    peaks = [round(max(memory[i:i + step])) for i in range(0, len(memory), step)]
    print("  most resident MB in each tenth of the run:", *peaks, flush=True)
    return len(faults) + games - played


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("kinds", nargs="*", metavar="KIND", help=f"of {', '.join(KINDS)}; by default all")
parser.add_argument("--referee", default="cutechess-cli")
parser.add_argument("--games", type=int, help="of each kind, in place of its usual number")
parser.add_argument("--cores", type=int, default=1, help="plays as many games at a time as fit on these")
parser.add_argument("--openings", help="an EPD book")
parser.add_argument("--each", action="append", default=[], help="a further engine setting, as nodes=500")
arguments = parser.parse_args()
if not KINDS.keys() >= set(arguments.kinds):
    parser.error(f"the kinds are {', '.join(KINDS)}")
sys.exit(1 if sum(run(kind, arguments) for kind in arguments.kinds or KINDS) else 0)
