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
final class MoveOrdering {
  private static final int[] VALUES = {1, 3, 3, 4, 7, 0, 0};
  private static final int PIECE_SQUARES = Piece.COUNT * Square.COUNT;
  private static final int TT_MOVE = 1 << 20;
  private static final int KILLER = 600;
  private static final int BONUS = 32;
  private static final int MALUS = 8;
  private static final int CONTINUATION_FACTOR = 4;
  private static final int MAX_HISTORY = 512;

  /** What a side's moves get for each feature. A defender near its own last check threatens too. */
  private record Weights(
      int check,
      int checkThreat,
      int nearKing,
      int capture,
      int victimPoint,
      int recapture,
      int kingMove,
      int exposure,
      int secondKiller) {}

  private static final Weights ATTACK = new Weights(1000, 300, 100, 200, 30, 0, 0, 200, 300);
  private static final Weights DEFENCE = new Weights(800, 0, 0, 300, 100, 300, 100, 100, 0);
  private static final Weights COUNTERATTACK = new Weights(800, 200, 0, 300, 100, 300, 100, 100, 0);

  private final Board board;
  private final short[] history = new short[PIECE_SQUARES];
  private final short[] continuationHistory = new short[PIECE_SQUARES * PIECE_SQUARES];

  MoveOrdering(Board board) {
    this.board = board;
  }

  void scoreAttacks(PlyState state, int ttMove) {
    score(state, ttMove, ATTACK);
  }

  void scoreDefences(PlyState state, int ttMove) {
    score(state, ttMove, board.checksLeft(board.sideToMove()) <= 2 ? COUNTERATTACK : DEFENCE);
  }

  private void score(PlyState state, int ttMove, Weights weights) {
    int us = board.sideToMove();
    int them = Color.opposite(us);
    long kingZone = Attacks.king(board.kingSquare(them));
    long guarded = board.attackedBy(them, board.occupied());
    int offset = continuationOffset();
    int recaptureSquare = offset / PIECE_SQUARES % Square.COUNT;

    for (int i = 0; i < state.count; i++) {
      int move = state.moves[i];
      int to = Moves.to(move);
      int type = Piece.type(board.pieceAt(Moves.from(move)));
      int victim = VALUES[Piece.type(board.pieceAt(to))];
      long attacks = attacks(us, type, move);
      int score = history[slot(move)] + continuationHistory[offset + slot(move)];
      score += move == ttMove ? TT_MOVE : 0;
      score +=
          move == state.killer ? KILLER : move == state.secondKiller ? weights.secondKiller : 0;
      score += state.checks.givesCheck(move) ? weights.check : 0;
      score += victim > 0 ? weights.capture + weights.victimPoint * victim : 0;
      score += to == recaptureSquare ? weights.recapture : 0;
      score += (attacks & state.checks.checkSquares(type)) != 0 ? weights.checkThreat : 0;
      score += ((attacks | bit(to)) & kingZone) != 0 ? weights.nearKing : 0;
      score += type == Piece.KING ? weights.kingMove : 0;
      score -= Bitboards.contains(guarded, to) ? weights.exposure : 0;
      state.scores[i] = score;
    }
  }

  /** Rewards the move at {@code index}, which caused the cutoff, and penalises those before it. */
  void updateHistories(PlyState state, int index) {
    int offset = continuationOffset();
    for (int i = 0; i <= index; i++) {
      int slot = slot(state.moves[i]);
      int change = i == index ? BONUS : -MALUS;
      update(history, slot, change);
      update(continuationHistory, offset + slot, CONTINUATION_FACTOR * change);
    }
    state.setBestMove(state.moves[index]);
  }

  /** History gravity: the nearer a value is to its limit, the less it moves that way. */
  private static void update(short[] table, int index, int change) {
    table[index] = (short) (table[index] + change - table[index] * Math.abs(change) / MAX_HISTORY);
  }

  private int slot(int move) {
    return board.pieceAt(Moves.from(move)) * Square.COUNT + Moves.to(move);
  }

  /** Returns where the continuation history of the last move starts. */
  private int continuationOffset() {
    int last = board.ply() - 1;
    return last < board.firstOwnPly()
        ? 0
        : (board.movedAt(last) * Square.COUNT + Moves.to(board.moveAt(last))) * PIECE_SQUARES;
  }

  private long attacks(int color, int type, int move) {
    return type == Piece.PAWN
        ? Attacks.pawns(color, bit(Moves.to(move)))
        : Attacks.of(type, Moves.to(move), board.occupied() ^ bit(Moves.from(move)));
  }
}
