package org.thrice.solve;

import static org.thrice.board.Bitboards.bit;

import org.thrice.board.Attacks;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Moves;
import org.thrice.board.Piece;
import org.thrice.board.Square;

/** Guesses which moves will decide a position. A wrong guess costs time, and changes no answer. */
final class MoveOrder {
  private static final int[] VALUES = {1, 3, 3, 4, 7, 0, 0};
  private static final int PIECE_SQUARES = Piece.COUNT * Square.COUNT;
  private static final int FIRST = 1 << 20;
  private static final int KILLER = 600;
  private static final int REWARD = 32;
  private static final int PENALTY = 8;
  private static final int REPLY_FACTOR = 4;
  private static final int MAX_LEARNED = 512;

  /** What a side's moves get for each feature. A defender near its own last check threatens too. */
  private record Taste(
      int check,
      int checkThreat,
      int nearKing,
      int capture,
      int victimPoint,
      int recapture,
      int kingMove,
      int exposure,
      int olderKiller) {}

  private static final Taste ATTACK = new Taste(1000, 300, 100, 200, 30, 0, 0, 200, 300);
  private static final Taste DEFENCE = new Taste(800, 0, 0, 300, 100, 300, 100, 100, 0);
  private static final Taste COUNTERATTACK = new Taste(800, 200, 0, 300, 100, 300, 100, 100, 0);

  private final Board board;
  private final short[] history = new short[PIECE_SQUARES];
  private final short[] replies = new short[PIECE_SQUARES * PIECE_SQUARES];

  MoveOrder(Board board) {
    this.board = board;
  }

  void scoreAttacks(Ply ply, int first) {
    score(ply, first, ATTACK);
  }

  void scoreDefences(Ply ply, int first) {
    score(ply, first, board.checksLeft(board.sideToMove()) <= 2 ? COUNTERATTACK : DEFENCE);
  }

  private void score(Ply ply, int first, Taste taste) {
    int us = board.sideToMove();
    int them = Color.opposite(us);
    long kingZone = Attacks.king(board.kingSquare(them));
    long guarded = board.attackedBy(them, board.occupied());
    int context = context();
    int lastArrival = context / PIECE_SQUARES % Square.COUNT;

    for (int i = 0; i < ply.count; i++) {
      int move = ply.moves[i];
      int to = Moves.to(move);
      int type = Piece.type(board.pieceAt(Moves.from(move)));
      int victim = VALUES[Piece.type(board.pieceAt(to))];
      long reach = reach(us, type, move);
      int score = history[slot(move)] + replies[context + slot(move)];
      score += move == first ? FIRST : 0;
      score += move == ply.killer ? KILLER : move == ply.olderKiller ? taste.olderKiller : 0;
      score += ply.checks.givesCheck(move) ? taste.check : 0;
      score += victim > 0 ? taste.capture + taste.victimPoint * victim : 0;
      score += to == lastArrival ? taste.recapture : 0;
      score += (reach & ply.checks.checkSquares(type)) != 0 ? taste.checkThreat : 0;
      score += ((reach | bit(to)) & kingZone) != 0 ? taste.nearKing : 0;
      score += type == Piece.KING ? taste.kingMove : 0;
      score -= Bitboards.contains(guarded, to) ? taste.exposure : 0;
      ply.scores[i] = score;
    }
  }

  /** Learns that the move at {@code index} decided the position, and those before it did not. */
  void learn(Ply ply, int index) {
    int context = context();
    for (int i = 0; i <= index; i++) {
      int slot = slot(ply.moves[i]);
      int change = i == index ? REWARD : -PENALTY;
      nudge(history, slot, change);
      nudge(replies, context + slot, REPLY_FACTOR * change);
    }
    ply.decide(ply.moves[index]);
  }

  private static void nudge(short[] table, int index, int change) {
    table[index] = (short) (table[index] + change - table[index] * Math.abs(change) / MAX_LEARNED);
  }

  private int slot(int move) {
    return board.pieceAt(Moves.from(move)) * Square.COUNT + Moves.to(move);
  }

  /** Returns where the replies to the last move start. */
  private int context() {
    int last = board.ply() - 1;
    return last < board.firstOwnPly()
        ? 0
        : (board.movedAt(last) * Square.COUNT + Moves.to(board.moveAt(last))) * PIECE_SQUARES;
  }

  private long reach(int color, int type, int move) {
    return type == Piece.PAWN
        ? Attacks.pawns(color, bit(Moves.to(move)))
        : Attacks.of(type, Moves.to(move), board.occupied() ^ bit(Moves.from(move)));
  }
}
