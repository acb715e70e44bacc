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

/** Runs one game to its end by the rules, with no adjudication and no time margin. */
public final class Referee {
  private static final long NANOS_PER_MILLI = 1_000_000;

  private final int index;
  private final Board board;
  private final String fen;
  private final Pace pace;
  private final List<String> moves = new ArrayList<>();
  private final long[] clockNanos = new long[2];

  /** Sets up the game with this index in a match. */
  public Referee(int index, Openings openings, Pace pace) {
    this.index = index;
    this.pace = pace;
    board = openings.get(index / 2);
    fen = Fen.format(board);
    clockNanos[Color.WHITE] = pace.baseMillis() * NANOS_PER_MILLI;
    clockNanos[Color.BLACK] = clockNanos[Color.WHITE];
  }

  public GameRecord play(Player first, Player second) throws InterruptedException {
    List<Player> players = index % 2 == 0 ? List.of(first, second) : List.of(second, first);
    int acting = Color.WHITE;
    try {
      for (; acting <= Color.BLACK; acting++) {
        players.get(acting).newGame();
      }
      while (Ending.of(board) == Ending.NONE) {
        acting = board.sideToMove();
        playMove(players.get(acting));
      }
    } catch (Fault fault) {
      int whiteHalfPoints = acting == Color.WHITE ? 0 : 2;
      return new GameRecord(
          index,
          whiteHalfPoints,
          fault.kind.name(),
          String.valueOf(fault.getMessage()),
          fen,
          moves);
    }
    return new GameRecord(
        index, Ending.whiteHalfPoints(board), Ending.of(board).name(), "", fen, moves);
  }

  private void playMove(Player player) throws Fault, InterruptedException {
    int movesToGo = pace.moves() == 0 ? 0 : pace.moves() - moves.size() / 2 % pace.moves();
    Turn turn =
        new Turn(fen, moves, board, pace, millis(Color.WHITE), millis(Color.BLACK), movesToGo);
    long start = System.nanoTime();
    String text = player.move(turn);
    if (pace.isClock()) {
      charge(System.nanoTime() - start, movesToGo == 1);
    }
    int move = UciMoves.find(board, text);
    if (move == Moves.NONE) {
      throw new Fault(Fault.Kind.ILLEGAL_MOVE, quote(text) + " in " + Fen.format(board));
    }
    moves.add(UciMoves.format(move, board.rules()));
    board.make(move);
  }

  private void charge(long nanos, boolean endsPeriod) throws Fault {
    int mover = board.sideToMove();
    clockNanos[mover] -= nanos;
    if (clockNanos[mover] < 0) {
      throw new Fault(Fault.Kind.TIME_LOSS, (1 - clockNanos[mover] / NANOS_PER_MILLI) + " ms late");
    }
    long added = pace.incrementMillis() + (endsPeriod ? pace.baseMillis() : 0);
    clockNanos[mover] += added * NANOS_PER_MILLI;
  }

  /** Some engines take a clock of zero for no clock at all. */
  private long millis(int color) {
    return Math.max(1, clockNanos[color] / NANOS_PER_MILLI);
  }
}
