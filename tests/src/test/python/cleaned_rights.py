"""Prints seeded FENs with any castling and en passant fields: chess960|FEN|legal moves.

Usage: cleaned_rights.py SEED POSITIONS
"""

import random
import sys

import chess
import chess.variant


def place(board: chess.Board, rng: random.Random, color: chess.Color) -> None:
    """Puts a side's pieces mostly where castling and en passant could concern them."""
    home = 0 if color else 7
    for letter in "RRRPPPPNBQ":
        if rng.random() < (0.7 if letter in "RP" else 0.3):
            likely = {"R": home, "P": rng.choice([3, 4])}.get(letter, rng.randrange(8))
            file = rng.choice([0, 7, rng.randrange(8)])
            square = chess.square(file if letter == "R" else rng.randrange(8), likely)
            piece = chess.Piece.from_symbol(letter if color else letter.lower())
            board.set_piece_at(square, piece)


def random_fen(rng: random.Random) -> str:
    board = chess.Board(None)
    for color in chess.COLORS:
        place(board, rng, color)
    for color in chess.COLORS:
        rank = (0 if color else 7) if rng.random() < 0.85 else rng.randrange(8)
        square = chess.square(rng.choice([4, rng.randrange(8)]), rank)
        board.set_piece_at(square, chess.Piece(chess.KING, color))
    white, black = (
        "".join(rng.sample(rng.choice(["KQ", "KQABCDEFGH"]), rng.choice([0, 1, 2, 2])))
        for _ in chess.COLORS
    )
    castling = white + black.lower() or "-"
    en_passant = rng.choice("abcdefgh") + rng.choice("36363614578")
    return f"{board.board_fen()} {rng.choice('wb')} {castling} {en_passant} 3+3 0 1"


def cleaned(fen: str, chess960: bool) -> chess.Board:
    """python-chess cleans castling rights itself, but would capture a pawn that isn't there."""
    board = chess.variant.ThreeCheckBoard(fen, chess960=chess960)
    board.castling_rights = board.clean_castling_rights()
    if board.ep_square is not None:
        passed = chess.square_rank(board.ep_square) == (5 if board.turn else 2)
        victim = board.piece_at(board.ep_square ^ 8)
        if not passed or victim != chess.Piece(chess.PAWN, not board.turn):
            board.ep_square = None
    return board


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    left = int(sys.argv[2])
    while left > 0:
        fen, chess960 = random_fen(rng), rng.random() < 0.5
        board = cleaned(fen, chess960)
        if board.king(chess.WHITE) is not None and not board.was_into_check():
            moves = " ".join(sorted(move.uci() for move in board.legal_moves))
            print(chess960, fen, moves, sep="|")
            left -= 1


main()
