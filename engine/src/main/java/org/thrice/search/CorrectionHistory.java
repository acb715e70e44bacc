package org.thrice.search;

import java.util.Arrays;
import org.thrice.board.Attacks;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Piece;

/**
 * Correction history: where searches keep disagreeing with the evaluation of similar positions, the
 * evaluation is shifted their way. Similar means the same pawns, or one side's same pieces, or the
 * same counter and shelter for one king.
 */
final class CorrectionHistory {
  private static final int BITS = 12;
  private static final int KINDS = 5;
  private static final int LIMIT = 1024;
  private static final int MAX_STEP = LIMIT / 4;
  private static final int DEPTH_FOR_FULL_STEP = 8;
  private static final int WEIGHT_UNIT = 1024;

  private final Board board;
  private final Parameters parameters;
  private final short[] errors = new short[(2 * KINDS) << BITS];

  CorrectionHistory(Board board, Parameters parameters) {
    this.board = board;
    this.parameters = parameters;
  }

  void clear() {
    Arrays.fill(errors, (short) 0);
  }

  /** Returns what is to be added to the evaluation of the position on the board. */
  int correction() {
    int error =
        errors[pawnsIndex()]
            + errors[piecesIndex(Color.WHITE)]
            + errors[piecesIndex(Color.BLACK)]
            + errors[shelterIndex(Color.WHITE)]
            + errors[shelterIndex(Color.BLACK)];
    return error * parameters.correctionWeight / WEIGHT_UNIT;
  }

  void learn(Node node, int error) {
    int step = Scores.clamp(error * node.depth / DEPTH_FOR_FULL_STEP, -MAX_STEP, MAX_STEP);
    Histories.applyGravity(errors, pawnsIndex(), step, LIMIT);
    for (int color = Color.WHITE; color <= Color.BLACK; color++) {
      Histories.applyGravity(errors, piecesIndex(color), step, LIMIT);
      Histories.applyGravity(errors, shelterIndex(color), step, LIMIT);
    }
  }

  private int pawnsIndex() {
    return index(0, board.pieces(Color.WHITE, Piece.PAWN), board.pieces(Color.BLACK, Piece.PAWN));
  }

  private int piecesIndex(int color) {
    long pieces = board.ofColor(color) ^ board.pieces(color, Piece.PAWN);
    return index(1 + color, pieces, board.checksLeft(color));
  }

  private int shelterIndex(int color) {
    int king = board.kingSquare(color);
    long shelter = Attacks.king(king) & board.ofColor(color);
    return index(3 + color, shelter, 8L * king + board.checksLeft(Color.opposite(color)));
  }

  private int index(int kind, long first, long second) {
    long hash = first * 0x9E3779B97F4A7C15L + second * 0xBF58476D1CE4E5B9L;
    return ((kind << BITS | (int) (hash >>> (64 - BITS))) << 1) + board.sideToMove();
  }
}
