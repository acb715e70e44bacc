#!/usr/bin/env python3
"""Compares how soon Thrice and a peer prove the same forced wins, on one thread.

Usage: solve.py select PEER PGN... > WINS    (needs python-chess)
       solve.py first PEER WINS
       solve.py complete WINS
"""

import collections
import itertools
import json
import random
import statistics
import subprocess
import sys
import time

from uci_process import THRICE, Engine

LENGTHS = range(4, 8)
COUNT = 100
SCANNED_PLIES = 24
SCAN_NODES = 20_000
GIVE_UP_MILLISECONDS = 20_000


def announced(line):
    """Returns the length of the win that an info line announces, or 0."""
    words = line.split()
    return max(0, int(words[words.index("mate") + 1])) if "mate" in words else 0


def candidates(peer, paths):
    """The peer finds them, so none is chosen for suiting Thrice."""
    import chess.pgn

    for path in paths:
        with open(path, encoding="utf-8") as file:
            while game := chess.pgn.read_game(file):
                peer.ask("ucinewgame\nisready", "readyok")
                for node in reversed(list(game.mainline())[-SCANNED_PLIES:]):
                    fen = node.parent.board().fen()
                    output = peer.ask(f"position fen {fen}\ngo nodes {SCAN_NODES} depth 20", "bestmove")
                    if announced([line for line in output if " score " in line][-1]) >= LENGTHS[0]:
                        yield fen


def solve(fens, within):
    command = [THRICE, "solve", "--file", "-", "--within", str(within), "--json"]
    run = subprocess.run(command, input="\n".join(fens), stdout=subprocess.PIPE, text=True, check=True)
    return [json.loads(line) for line in run.stdout.splitlines()]


def select(peer_command, *paths):
    """Takes the lengths in turn, so that the rarer long wins all get in."""
    with Engine(peer_command, Hash=16) as peer:
        fens = sorted(set(candidates(peer, paths)))
    random.Random(1).shuffle(fens)
    answers = solve(fens, LENGTHS[-1])
    by_length = [[answer for answer in answers if answer.get("moves") == length] for length in LENGTHS]
    in_turn = filter(None, itertools.chain.from_iterable(itertools.zip_longest(*by_length)))
    for answer in itertools.islice(in_turn, COUNT):
        print(f"{answer['fen']} ; {answer['moves']}")


def read_wins(path):
    with open(path, encoding="utf-8") as file:
        return [(fen.strip(), int(moves)) for fen, moves in (line.split(";") for line in file)]


def seconds_to_announce(engine, fen, moves):
    """Returns None if the engine gave up. A score that is only a bound counts too."""
    engine.ask(f"ucinewgame\nposition fen {fen}\nisready", "readyok")
    start = time.perf_counter()
    engine.send(f"go mate {moves} movetime {GIVE_UP_MILLISECONDS}")
    while not (line := engine.process.stdout.readline()).startswith("bestmove"):
        if not line:
            raise EOFError(f"{engine.process.args} ended during a search")
        if 0 < announced(line) <= moves:
            seconds = time.perf_counter() - start
            engine.ask("stop", "bestmove")
            return seconds
    return None


def first(peer_command, path):
    """Each engine starts once, so the solver's first positions pay for the JIT compiler."""
    wins = read_wins(path)
    with Engine(THRICE, Hash=64) as thrice, Engine(peer_command, Hash=64) as peer:
        pairs = [[seconds_to_announce(engine, *win) for engine in (thrice, peer)] for win in wins]
    print("Wins by length:", dict(sorted(collections.Counter(moves for _, moves in wins).items())))
    print("Given up by Thrice, by the peer:", *(column.count(None) for column in zip(*pairs)))
    pairs = [pair for pair in pairs if None not in pair]
    own, other = (sum(column) for column in zip(*pairs))
    print(f"First proof of the other {len(pairs)}: Thrice {own:.2f} s, the peer {other:.2f} s")
    print(f"Ratio {own / other:.2f}; median ratio {statistics.median(a / b for a, b in pairs):.2f}")


def complete(path):
    wins = read_wins(path)
    for length in LENGTHS:
        fens = [fen for fen, moves in wins if moves == length]
        start = time.perf_counter()
        answers = solve(fens, length)
        assert [answer["moves"] for answer in answers] == [length] * len(fens)
        print(f"Complete answers to {len(fens)} wins in {length}: {time.perf_counter() - start:.1f} s")


{"select": select, "first": first, "complete": complete}[sys.argv[1]](*sys.argv[2:])
