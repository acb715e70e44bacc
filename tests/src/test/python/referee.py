"""How python-chess ends a Three-Check game, for the scripts beside this one."""

import os
import pathlib

THRICE = str(pathlib.Path(__file__).resolve().parents[4] / ("thrice.cmd" if os.name == "nt" else "thrice"))


def ending(board):
    """Returns the reason and the result, or None. claim_draw would look a move ahead."""
    outcome = board.outcome()
    if outcome:
        reason = outcome.termination.name
        return ("LAST_CHECK" if reason.startswith("VARIANT") else reason), outcome.result()
    if board.is_fifty_moves():
        return "FIFTY_MOVES", "1/2-1/2"
    if board.is_repetition(3):
        return "REPETITION", "1/2-1/2"
    return None
