#!/usr/bin/env python3
"""Referees whole Three-Check games with python-chess, with no time margin.

The status is 1 if Thrice plays an illegal move or line, crashes, stalls or loses on time. Each
random opening is played with both colours.
"""

import argparse
import asyncio
import collections
import logging
import random
import sys
import time

import chess.engine
import chess.variant

from referee import THRICE, ending

OPENING_PLIES = 2
STALL_SECONDS = 60


class Fault(Exception):
    pass


class Complaints(logging.Handler):
    """python-chess only logs an illegal line, a malformed report or text on standard error."""

    def __init__(self):
        super().__init__(logging.WARNING)
        self.messages = []

    def emit(self, record):
        if "Using incubator modules" not in record.getMessage():
            self.messages.append(record.getMessage())


class Player:
    def __init__(self, command, settings):
        self.command = command
        self.settings = settings
        self.faults = []
        self.lowest_clock = settings.time

    async def start(self):
        self.transport, self.engine = await chess.engine.popen_uci(self.command)
        # Otherwise play() would send the first "isready", on the clock.
        await self.engine.ping()

    async def restart(self):
        self.transport.close()
        await self.start()

    async def move(self, board, clocks, game):
        settings = self.settings
        limit = chess.engine.Limit(
            white_clock=clocks[chess.WHITE], black_clock=clocks[chess.BLACK],
            white_inc=settings.increment, black_inc=settings.increment, nodes=settings.nodes)
        start = time.perf_counter()
        try:
            search = self.engine.play(board, limit, game=game, info=chess.engine.INFO_ALL)
            result = await asyncio.wait_for(search, clocks[board.turn] + STALL_SECONDS)
        except (chess.engine.EngineError, asyncio.TimeoutError) as error:
            await self.restart()
            raise Fault(repr(error)) from error
        clocks[board.turn] -= time.perf_counter() - start
        self.lowest_clock = min(self.lowest_clock, clocks[board.turn])
        if clocks[board.turn] < 0:
            raise Fault("loss on time")
        if result.move not in board.legal_moves:
            raise Fault(f"illegal move {result.move}")
        clocks[board.turn] += settings.increment
        return result.move


def opening(settings, pair):
    rng = random.Random(f"{settings.seed} {pair}")
    board = chess.variant.ThreeCheckBoard()
    if settings.chess960:
        board.set_chess960_pos(rng.randrange(960))
    for _ in range(OPENING_PLIES):
        board.push(rng.choice(list(board.legal_moves)))
    return board


async def play(board, players, game, settings, complaints):
    """Returns the reason and the result."""
    clocks = dict.fromkeys(chess.COLORS, settings.time)
    while not ending(board):
        player = players[board.turn]
        try:
            move = await player.move(board, clocks, game)
            if complaints.messages:
                raise Fault(complaints.messages[0])
        except Fault as fault:
            complaints.messages.clear()
            player.faults.append(f"game {game + 1}, {board.fen()}: {fault}")
            return "FAULT", "0-1" if board.turn == chess.WHITE else "1-0"
        board.push(move)
    return ending(board)


async def match(settings):
    complaints = Complaints()
    chess.engine.LOGGER.addHandler(complaints)
    thrice = Player(settings.engine, settings)
    opponent = Player(settings.opponent or settings.engine, settings)
    await thrice.start()
    await opponent.start()
    scores = collections.Counter()
    for game in range(settings.games):
        colour = chess.WHITE if game % 2 == 0 else chess.BLACK
        players = {colour: thrice, not colour: opponent}
        reason, result = await play(opening(settings, game // 2), players, game, settings, complaints)
        own_win = "1-0" if colour == chess.WHITE else "0-1"
        verdict = "drawn" if result == "1/2-1/2" else "won" if result == own_win else "lost"
        scores[verdict] += 1
        print(f"game {game + 1}: {verdict}, {reason}", flush=True)
    print(f"{settings.games} games: +{scores['won']} ={scores['drawn']} -{scores['lost']}")
    for name, player in ("Thrice", thrice), ("The opponent", opponent):
        print(f"{name}: {len(player.faults)} faults; lowest clock {player.lowest_clock * 1000:.0f} ms")
        for fault in player.faults:
            print(" ", fault)
        await player.engine.quit()
    return 1 if thrice.faults or (opponent.faults and not settings.opponent) else 0


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--engine", default=THRICE, help="the Thrice to test; by default this checkout's")
parser.add_argument("--opponent", help="a UCI engine; by default the same Thrice")
parser.add_argument("--games", type=int, default=100)
parser.add_argument("--time", type=float, default=2, help="seconds for the game")
parser.add_argument("--increment", type=float, default=0.02, help="seconds for each move")
parser.add_argument("--nodes", type=int, help="a limit for each move, besides the clock")
parser.add_argument("--chess960", action="store_true")
parser.add_argument("--seed", type=int, default=1)
sys.exit(asyncio.run(match(parser.parse_args())))
