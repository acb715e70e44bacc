package org.thrice.lab.match;

import static org.thrice.io.Printable.quote;

import java.util.ArrayList;
import java.util.List;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Ending;
import org.thrice.board.Moves;
import org.thrice.notation.Fen;
import org.thrice.notation.UciMoves;

/** Runs one game to its end by the rules, with no time margin. */
public final class Referee {
  /** The {@link GameRecord#ending} of a game that both players thought decided. */
  static final String ADJUDICATED = "ADJUDICATED";

  /** A lead in evaluation units that is hardly ever given away. */
  private static final int DECISIVE_LEAD = 1200;

  private final int index;
  private final Board board;
  private final String fen;
  private final boolean adjudicating;
  private final List<String> moves = new ArrayList<>();

  /** Sets up the game with this index in a match. */
  public Referee(int index, Openings openings, boolean adjudicating) {
    this.index = index;
    this.adjudicating = adjudicating;
    board = openings.get(index / 2);
    fen = Fen.format(board);
  }

  public GameRecord play(Player first, Player second) throws InterruptedException {
    List<Player> players = index % 2 == 0 ? List.of(first, second) : List.of(second, first);
    List<Clock> clocks = players.stream().map(player -> new Clock(player.control)).toList();
    int acting = Color.WHITE;
    try {
      for (; acting <= Color.BLACK; acting++) {
        players.get(acting).newGame();
      }
      while (Ending.of(board) == Ending.NONE) {
        acting = board.sideToMove();
        int waiting = Color.opposite(acting);
        if (adjudicating && isLost(players.get(acting), players.get(waiting))) {
          return lossFor(acting, ADJUDICATED, "");
        }
        playMove(players.get(acting), clocks.get(acting), clocks.get(waiting));
      }
    } catch (Fault fault) {
      return lossFor(acting, fault.kind.name(), String.valueOf(fault.getMessage()));
    }
    return new GameRecord(
        index, Ending.whiteHalfPoints(board), Ending.of(board).name(), "", fen, moves);
  }

  private static boolean isLost(Player player, Player opponent) {
    return player.lastScore() <= -DECISIVE_LEAD && opponent.lastScore() >= DECISIVE_LEAD;
  }

  private GameRecord lossFor(int color, String ending, String details) {
    return new GameRecord(index, color == Color.WHITE ? 0 : 2, ending, details, fen, moves);
  }

  private void playMove(Player player, Clock own, Clock other) throws Fault, InterruptedException {
    long start = System.nanoTime();
    String text = player.move(new Turn(fen, moves, board, own, other));
    own.charge(System.nanoTime() - start);
    int move = UciMoves.find(board, text);
    if (move == Moves.NONE) {
      throw new Fault(Fault.Kind.ILLEGAL_MOVE, quote(text) + " in " + Fen.format(board));
    }
    moves.add(UciMoves.format(move, board.rules()));
    board.make(move);
  }
}
