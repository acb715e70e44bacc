"""Plays a pondered game through python-chess's play(), and one through its analysis()."""

import chess.engine
import chess.variant

from referee import THRICE, ending

LIMIT = chess.engine.Limit(nodes=3000, white_clock=600, black_clock=600)


def by_play(engine, board):
    return engine.play(board, LIMIT, ponder=True).move


def by_analysis(engine, board):
    with engine.analysis(board, multipv=2) as analysis:
        for info in analysis:
            if info["depth"] >= 5:
                break
    move = analysis.wait().move
    assert len(analysis.multipv) == min(2, board.legal_moves.count()), analysis.multipv
    assert all(line["wdl"].relative.total() == 1000 for line in analysis.multipv)
    assert move == analysis.info["pv"][0]
    return move


def game(board, choose, players):
    while not ending(board):
        board.push(choose(players[board.turn], board))
    print(choose.__name__, board.uci_variant, *ending(board))


with chess.engine.SimpleEngine.popen_uci(THRICE, timeout=60) as one:
    with chess.engine.SimpleEngine.popen_uci(THRICE, timeout=60) as other:
        one.configure({"UCI_ShowWDL": True})
        game(chess.variant.ThreeCheckBoard(), by_play, [one, other])
    game(chess.variant.ThreeCheckBoard(), by_analysis, [one, one])
    game(chess.Board("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1"), by_play, [one, one])
