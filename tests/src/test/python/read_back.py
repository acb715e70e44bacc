"""Compares a review's annotated PGN with its input, as python-chess reads both.

Usage: read_back.py ANNOTATED INPUT...
Prints the number of games that have moves. Those that Thrice doesn't review are left out of the input: the ones
with errors or null moves, and those of other variants.
"""

import sys

import chess.pgn


def games(path):
    with open(path, encoding="utf-8-sig") as file:
        while (game := chess.pgn.read_game(file)) is not None:
            if game.next():
                yield game


def is_reviewable(game):
    playable = not game.errors and all(game.mainline_moves())
    return playable and game.board().uci_variant in ("chess", "3check")


originals = [game for path in sys.argv[2:] for game in games(path) if is_reviewable(game)]
annotated = list(games(sys.argv[1]))
assert len(annotated) == len(originals), (len(annotated), len(originals))
for before, after in zip(originals, annotated):
    assert not after.errors, (after.errors, after.headers)
    assert after.board() == before.board(), after.headers
    assert list(after.mainline_moves()) == list(before.mainline_moves()), after.headers
    for name, value in before.headers.items():
        assert name == "Variant" or not value or after.headers[name] == value, (name, value)
    for old, new in zip(before.mainline(), after.mainline()):
        assert new.clock() == old.clock() and new.nags >= old.nags, (old, new)
        assert new.eval() is not None or new.is_end(), new
        assert {node.move for node in new.parent.variations} >= {node.move for node in old.parent.variations}
print(len(annotated))
