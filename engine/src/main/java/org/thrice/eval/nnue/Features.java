package org.thrice.eval.nnue;

import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Piece;
import org.thrice.board.Square;
import org.thrice.eval.Answers;

/**
 * How the rows of weights of a {@link Shape} are numbered, in files, the engine and the trainer:
 * the pieces on their squares, the viewer's own aspects, its opponent's aspects, and the outputs.
 *
 * <p>Each side has a <em>view</em> of the pieces: from its own back rank, mirrored so that its king
 * is on the left half, and with other weights for each king bucket.
 *
 * <pre>
 * bit  11..7         6        5..3        2..0
 *      king bucket   viewer   rank flip   file flip
 * </pre>
 */
public final class Features {
  public static final int ROWS_PER_BUCKET = Piece.COUNT * Square.COUNT;

  /** One output for each pair of counters. */
  public static final int HEADS = 9;

  private static final int FLIPS = 127;

  private final Shape shape;
  private final int[] views = new int[2 * Square.COUNT];
  private final int pieceRows;
  private final int[] firstStates;
  private final int aspectStates;

  public Features(Shape shape) {
    this.shape = shape;
    for (int i = 0; i < views.length; i++) {
      int viewer = i / Square.COUNT;
      int king = i % Square.COUNT;
      int flips = flips(viewer, king);
      views[i] = shape.kingBucket(king ^ flips) << 7 | viewer << 6 | flips;
    }
    pieceRows = shape.kingBucketCount() * ROWS_PER_BUCKET;
    firstStates = new int[shape.aspects().size()];
    int states = 0;
    for (int i = 0; i < firstStates.length; i++) {
      firstStates[i] = states;
      states += shape.aspects().get(i).states();
    }
    aspectStates = states;
  }

  public Shape shape() {
    return shape;
  }

  public int view(int viewer, int kingSquare) {
    return views[viewer * Square.COUNT + kingSquare];
  }

  /** Returns the bits that turn a square into the one that a side with this king sees. */
  static int flips(int viewer, int kingSquare) {
    return Square.relative(viewer, (Square.file(kingSquare) >> 2) * 7);
  }

  /** Numbers one side's views from 0, two for each king bucket. */
  static int viewIndex(int view) {
    return 2 * (view >> 7) + (view & 1);
  }

  public static int pieceRow(int view, int piece, int square) {
    return (view >> 7) * ROWS_PER_BUCKET + ((piece * Square.COUNT + square) ^ (view & FLIPS));
  }

  /**
   * Returns the row of an aspect's first state, which the others follow.
   *
   * @param owner 0 for the viewer's own aspect, 1 for its opponent's
   * @param index among the shape's aspects
   */
  public int aspectRow(int owner, int index) {
    return pieceRows + owner * aspectStates + firstStates[index];
  }

  /** Returns the row of a head for the side to move (0), or for the other (1). */
  public int outputRow(int head, int side) {
    return pieceRows + 2 * aspectStates + 2 * head + side;
  }

  public int rows() {
    return outputRow(HEADS, 0);
  }

  /** Returns how many weights come before a row. */
  public int offset(int row) {
    int narrowRows = Math.max(0, Math.min(row - pieceRows, 2 * aspectStates));
    return narrowRows * shape.aspectWidth() + (row - narrowRows) * shape.width();
  }

  /** Returns the number of all weights. */
  public int size() {
    return offset(rows());
  }

  public int length(int row) {
    return offset(row + 1) - offset(row);
  }

  public static int head(Board board) {
    int mover = board.sideToMove();
    return 3 * Answers.counter(board, mover) + Answers.counter(board, Color.opposite(mover));
  }
}
