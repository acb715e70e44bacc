"""Prints positions of seeded random games: arrival|SAN|FEN|legal moves|outcome.

Usage: random_games.py SEED POSITIONS
"""

import itertools
import random
import sys

import chess.variant

from referee import ending


def choose(board, moves, style, rng):
    """Random games end early by checks, so some avoid them, and some shuffle to and fro."""
    if style == "shuffling" and len(board.move_stack) > 8 and rng.random() < 0.6:
        last = board.move_stack[-2]
        back = chess.Move(last.to_square, last.from_square)
        if back in moves:
            return back
    move = rng.choice(moves)
    for _ in range(4 if style != "wild" else 0):
        if board.gives_check(move):
            move = rng.choice(moves)
    return move


def positions(rng):
    while True:
        board = chess.variant.ThreeCheckBoard()
        if rng.random() < 0.25:
            board.set_chess960_pos(rng.randrange(960))
        style = rng.choice(["wild"] * 5 + ["shuffling", "peaceful"])
        arrival = ["chess960" if board.chess960 else "standard", ""]
        while True:
            moves = list(board.legal_moves)
            end = ending(board)
            listed = " ".join(sorted(move.uci() for move in moves))
            yield "|".join([*arrival, board.fen(), listed, " ".join(end or ())])
            if end:
                break
            move = choose(board, moves, style, rng)
            arrival = [move.uci(), board.san_and_push(move)]


for line in itertools.islice(positions(random.Random(int(sys.argv[1]))), int(sys.argv[2])):
    print(line)
