#!/usr/bin/env python3
"""Runs lichess-bot with its stock configuration against a stand-in for Lichess, on loopback.

The stand-in challenges the bot with each colour in turn, keeps the clocks, and answers with the
moves of a second, weaker Thrice.

Usage: lichess_stand_in.py LICHESS_BOT_FOLDER [GAMES [POLYGLOT_BOOK]]
"""

import http.server
import json
import os
import pathlib
import queue
import signal
import subprocess
import sys
import tempfile
import threading
import time

import chess.engine
import chess.variant
import yaml

from referee import THRICE, ending

TOKEN = "stand-in"
BOT = {"id": "thrice", "name": "Thrice", "username": "Thrice", "title": "BOT", "rating": 2000, "perfs": {}}
GUEST = {"id": "guest", "name": "Guest", "rating": 2000}
VARIANT = {"key": "threeCheck", "name": "Three-check"}
# lichess-bot keeps two seconds back, so the engine soon has to play on a very short clock.
CLOCK_MILLIS = 3000
INCREMENT_MILLIS = 100
PATIENCE_SECONDS = 60


class Game:
    def __init__(self, number):
        self.id = f"game{number}"
        self.bot_colour = chess.WHITE if number % 2 else chess.BLACK
        self.board = chess.variant.ThreeCheckBoard()
        self.clocks = dict.fromkeys(chess.COLORS, CLOCK_MILLIS)
        self.updates = queue.Queue()

    def challenge(self):
        return {
            "id": self.id, "rated": False, "variant": VARIANT, "perf": VARIANT, "speed": "bullet",
            "timeControl": {"type": "clock", "limit": CLOCK_MILLIS // 1000, "increment": 0},
            "challenger": GUEST, "destUser": BOT, "color": chess.COLOR_NAMES[not self.bot_colour]}

    def state(self):
        return {
            "type": "gameState", "moves": " ".join(move.uci() for move in self.board.move_stack),
            "wtime": self.clocks[chess.WHITE], "btime": self.clocks[chess.BLACK],
            "winc": INCREMENT_MILLIS, "binc": INCREMENT_MILLIS,
            "status": "variantEnd" if ending(self.board) else "started"}

    def full(self):
        white, black = (BOT, GUEST) if self.bot_colour == chess.WHITE else (GUEST, BOT)
        return {
            "type": "gameFull", "id": self.id, "variant": VARIANT, "speed": "bullet", "createdAt": 0,
            "clock": {"initial": CLOCK_MILLIS, "increment": INCREMENT_MILLIS},
            "white": white, "black": black, "initialFen": "startpos", "state": self.state()}


class Lichess(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    events = queue.Queue()
    actions = queue.Queue()
    games = {}

    def do_GET(self):
        path = self.path.split("?")[0]
        if path == "/api/stream/event":
            self.stream(self.events)
        elif path.startswith("/api/bot/game/stream/"):
            self.stream(self.games[path.split("/")[-1]].updates)
        else:
            self.reply({"/api/account": BOT, "/api/account/playing": {"nowPlaying": []}}.get(path, {}))

    def do_POST(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        path = self.path.split("?")[0]
        if path == "/api/token/test":
            self.reply({TOKEN: {"scopes": "bot:play"}})
            return
        if not path.endswith("/chat"):
            self.actions.put(path.split("/")[-1])
        self.reply({"ok": True})

    def reply(self, value):
        body = json.dumps(value).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def stream(self, updates):
        """Sends a line for each update, and an empty one each second, until a None comes."""
        self.send_response(200)
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        line = b"\n"
        while line:
            try:
                update = updates.get(timeout=1)
                line = json.dumps(update).encode() + b"\n" if update else b""
            except queue.Empty:
                line = b"\n"
            try:
                self.wfile.write(b"%x\r\n%s\r\n" % (len(line), line))
            except ConnectionError:
                return

    def log_message(self, *unused):
        pass


def take_bots_move(game):
    start = time.perf_counter()
    game.board.push_uci(Lichess.actions.get(timeout=PATIENCE_SECONDS))
    # As on Lichess, the clocks start after each side's first move.
    if game.board.ply() > 2:
        game.clocks[game.bot_colour] -= round((time.perf_counter() - start) * 1000)
        assert game.clocks[game.bot_colour] >= 0, "the bot lost on time"
        game.clocks[game.bot_colour] += INCREMENT_MILLIS


def play(game, guest):
    Lichess.games[game.id] = game
    Lichess.events.put({"type": "challenge", "challenge": game.challenge()})
    assert Lichess.actions.get(timeout=PATIENCE_SECONDS) == "accept"
    game.updates.put(game.full())
    Lichess.events.put({"type": "gameStart", "game": {"id": game.id}})
    while not ending(game.board):
        if game.board.turn == game.bot_colour:
            take_bots_move(game)
        else:
            game.board.push(guest.play(game.board, chess.engine.Limit(nodes=5000)).move)
        game.updates.put(game.state())
    game.updates.put(None)
    print(game.id, "as", chess.COLOR_NAMES[game.bot_colour], *ending(game.board), game.board.ply(), "plies")


def write_configuration(bot_folder, port, folder):
    """Changes only what a user has to, and the server's address."""
    configuration = yaml.safe_load((bot_folder / "config.yml.default").read_text())
    configuration.update(token=TOKEN, url=f"http://127.0.0.1:{port}/")
    configuration["engine"].update(dir=os.path.dirname(THRICE), name=os.path.basename(THRICE))
    configuration["challenge"]["variants"].append("threeCheck")
    if len(sys.argv) > 3:
        configuration["engine"]["polyglot"].update(enabled=True, book={"3check": [os.path.abspath(sys.argv[3])]})
    (folder / "config.yml").write_text(yaml.safe_dump(configuration))
    # It reads its version from the working folder.
    (folder / "lib").symlink_to(bot_folder / "lib")


def main(bot_folder, games):
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Lichess)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with tempfile.TemporaryDirectory() as folder, chess.engine.SimpleEngine.popen_uci(THRICE) as guest:
        write_configuration(bot_folder, server.server_port, pathlib.Path(folder))
        bot = subprocess.Popen(
            [sys.executable, "-B", bot_folder / "lichess-bot.py", "--disable_auto_logging"],
            cwd=folder, stdout=sys.stderr, env=os.environ | {"no_proxy": "127.0.0.1"},
            start_new_session=True)
        try:
            for number in range(1, games + 1):
                play(Game(number), guest)
        finally:
            os.killpg(bot.pid, signal.SIGKILL)


main(pathlib.Path(sys.argv[1]).resolve(), int(sys.argv[2]) if len(sys.argv) > 2 else 2)
