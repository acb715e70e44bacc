"""Plays from a Polyglot book by weight, as a client does, and prints each line in UCI.

Usage: polyglot_lines.py BOOK
"""

import random
import sys

import chess.polyglot
import chess.variant

LINES = 20
MAX_PLIES = 12

with chess.polyglot.open_reader(sys.argv[1]) as book:
    for seed in range(LINES):
        dice = random.Random(seed)
        board = chess.variant.ThreeCheckBoard()
        while board.ply() < MAX_PLIES and book.get(board):
            board.push(book.weighted_choice(board, random=dice).move)
        print(*board.move_stack)
