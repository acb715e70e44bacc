#!/usr/bin/env python3
"""Compares Thrice's perft and search speed with peers', on one thread and the same positions.

Usage: speed.py PEER... [NETWORK.nnue]

With a network, Thrice has it as its EvalFile.
"""

import contextlib
import sys

from uci_process import POSITIONS, THRICE, Engine, rate

PERFT_DEPTH = 5
SEARCH_MILLISECONDS = 700
ROUNDS = 2


def compare(title, engines, measure):
    """The engines take turns, and each keeps its best round, which other load disturbed least."""
    best = {name: [] for name in engines}
    for fen in POSITIONS:
        rounds = [{name: measure(engine, fen) for name, engine in engines.items()} for _ in range(ROUNDS)]
        for name in engines:
            best[name].append(max((one[name] for one in rounds), key=lambda pair: rate([pair])))
    print(title)
    for name, results in best.items():
        each = " ".join(f"{rate([own]) / rate([other]):.2f}" for own, other in zip(best["Thrice"], results))
        ratio = rate(best["Thrice"]) / rate(results)
        print(f"  {name}: {rate(results) / 1e6:.2f} M/s; Thrice is {ratio:.2f} times that ({each})")
    return best


with contextlib.ExitStack() as stack:
    peers = sys.argv[1:]
    network = {"EvalFile": peers.pop()} if peers and peers[-1].endswith(".nnue") else {}
    engines = {"Thrice": stack.enter_context(Engine(THRICE, Hash=64, **network))}
    engines.update({peer: stack.enter_context(Engine(peer, Hash=64)) for peer in peers})
    for fen in POSITIONS:
        engines["Thrice"].perft(fen, PERFT_DEPTH)
    counts = compare("Perft leaves", engines, lambda engine, fen: engine.perft(fen, PERFT_DEPTH))
    if len({tuple(leaves for leaves, _ in results) for results in counts.values()}) > 1:
        print("  The counts differ:", {name: [leaves for leaves, _ in r] for name, r in counts.items()})
    engines["Thrice, handcrafted"] = stack.enter_context(Engine(THRICE, Hash=64, **{"Use NNUE": "false"}))
    compare("Search nodes", engines, lambda engine, fen: engine.search(fen, SEARCH_MILLISECONDS))
