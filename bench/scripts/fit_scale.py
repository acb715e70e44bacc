#!/usr/bin/env python3
"""Fits the people's scale of `thrice review`: the expected score that goes with an evaluation.

Usage: thrice review GAMES --json | fit_scale.py

The curve is 1 / (1 + exp(-slope * centipawns)). Its ceiling is what people score from a forced win.
A game's positions share one result, so the intervals come from drawing whole games again.
"""

import json
import math
import random
import statistics
import sys
from collections import Counter
from collections.abc import Callable
from typing import Any

# How often a side that was so many pawns ahead went on to so many points. None is a forced win.
Tally = Counter[tuple[int | None, float]]

POINTS = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}
BANDS = [(0, 2), (2, 4), (4, 6), (6, 10), (10, 20), (20, 1000)]
DRAWS = 400


def tally(game: dict[str, Any], white_points: float) -> Tally:
    """Counts a game's positions, each from the side of the player who is ahead."""
    counts: Tally = Counter()
    white_moves = " w " in game["fen"]
    for move in game["moves"]:
        ((kind, value),) = move["bestScore"].items()
        points = white_points if white_moves == (value > 0) else 1 - white_points
        counts[None if kind == "mate" else round(abs(value) / 100), points] += 1
        white_moves = not white_moves
    return counts


def leader_wins(game: dict[str, Any]) -> float:
    """Guesses White's points in a game without a result, from its last score."""
    (value,) = game["moves"][-1]["score"].values()
    white_moved_last = (" w " in game["fen"]) == (len(game["moves"]) % 2 == 1)
    return float(white_moved_last == (value >= 0))


def slope(counts: Tally) -> float:
    """Finds the likeliest slope by bisection, since the likelihood has one peak."""
    low, high = 0.0, 0.01
    for _ in range(24):
        middle = (low + high) / 2
        rise = sum(
            n * pawns * (points - 1 / (1 + math.exp(-100 * middle * pawns)))
            for (pawns, points), n in counts.items()
            if pawns is not None
        )
        low, high = (middle, high) if rise > 0 else (low, middle)
    return low


def mean(counts: Tally, wanted: Callable[[int | None], bool]) -> float:
    chosen = [(points, n) for (pawns, points), n in counts.items() if wanted(pawns)]
    return sum(points * n for points, n in chosen) / max(1, sum(n for _, n in chosen))


def ceiling(counts: Tally) -> float:
    return mean(counts, lambda pawns: pawns is None)


def total(games: list[Tally]) -> Tally:
    counts: Tally = Counter()
    for game in games:
        counts.update(game)
    return counts


def print_band(counts: Tally, low: int, high: int) -> None:
    score = mean(counts, lambda pawns: pawns is not None and low <= pawns < high)
    print(f"  from {low} pawns ahead: scored {score:.0%}")


def report(title: str, games: list[Tally]) -> None:
    print(f"{title}: {len(games)} games, {total(games).total()} positions")
    dice = random.Random(1)
    samples = [total(dice.choices(games, k=len(games))) for _ in range(DRAWS)]
    for fit in (slope, ceiling):
        low, *_, high = statistics.quantiles(map(fit, samples), n=40)
        print(f"  {fit.__name__} {fit(total(games)):.3g}, 95% interval {low:.3g} to {high:.3g}")
    for band in BANDS:
        print_band(total(games), *band)


def main() -> None:
    games = [game for game in map(json.loads, sys.stdin) if game["moves"]]
    known = [tally(game, POINTS[game["result"]]) for game in games if game["result"] in POINTS]
    guessed = [tally(game, leader_wins(game)) for game in games if game["result"] not in POINTS]
    report("Games with a result", known)
    report("All games, those without a result given to the side that led", known + guessed)


if __name__ == "__main__":
    main()
