#!/usr/bin/env python3
"""Measures how far a review's verdicts hold up against a deeper review of the same games.

Usage: thrice review GAMES --json --nodes 1000000 --hash 32 > deep.json
       thrice review GAMES --json > usual.json
       verdicts.py deep.json usual.json [OTHER.json]...

Every file is judged again from its scores, on the people's scale of `Scale` and by the rules of
`Judgement`. So a review by a version with another scale can stand beside today's.
"""

import json
import math
import pathlib
import sys
from collections import Counter
from typing import Any

Move = dict[str, Any]

LOG_ODDS_PER_CENTIPAWN = 0.00055
WITH_A_FORCED_WIN = 0.9
NO_ERROR, INACCURACY, MISTAKE, BLUNDER = range(4)


def centipawns(score: dict[str, int]) -> float:
    """Makes a forced win infinite. A mate in 0 is the mover's own last check."""
    if "mate" in score:
        return math.inf if score["mate"] >= 0 else -math.inf
    return score["cp"]


def chances(score: float) -> float:
    share = (1 + math.tanh(LOG_ODDS_PER_CENTIPAWN * score / 2)) / 2
    return 100 * max(1 - WITH_A_FORCED_WIN, min(WITH_A_FORCED_WIN, share))


def verdict(move: Move) -> int:
    if move["move"] == move["bestmove"]:
        return NO_ERROR
    best, played = centipawns(move["bestScore"]), centipawns(move["score"])
    by_drop = min(BLUNDER, int(max(0, chances(best) - chances(played)) // 5))
    if best > played and (best == math.inf or played == -math.inf):
        otherwise = played if best == math.inf else -best
        least = BLUNDER if otherwise <= 700 else MISTAKE if otherwise < 1000 else INACCURACY
        return max(by_drop, least)
    return by_drop


def read(file: str) -> list[Move]:
    games = map(json.loads, pathlib.Path(file).read_text(encoding="utf-8").splitlines())
    return [move for game in games for move in game["moves"]]


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / max(1, whole):.1%})"


def denied(claims: list[int], others: list[int]) -> str:
    """Counts the mistakes and blunders of one review that the other takes for no error."""
    serious = [other for claim, other in zip(claims, others, strict=True) if claim >= MISTAKE]
    return share(serious.count(NO_ERROR), len(serious))


def main() -> None:
    deep = [verdict(move) for move in read(sys.argv[1])]
    for file in sys.argv[2:]:
        moves = read(file)
        own = [verdict(move) for move in moves]
        kinds = Counter(move.get("reasonKind", "other") for move in moves if move["judgement"])
        print(file)
        print("  moves that it flags:", share(kinds.total(), len(moves)))
        print("  its mistakes and blunders that are no error:", denied(own, deep))
        print("  the deep review's that it passes over:", denied(deep, own))
        if "reasonKind" in moves[0]:
            print("  specific reasons:", share(kinds.total() - kinds["other"], kinds.total()))
            print("   ", ", ".join(f"{kind} {count}" for kind, count in kinds.most_common()))


if __name__ == "__main__":
    main()
