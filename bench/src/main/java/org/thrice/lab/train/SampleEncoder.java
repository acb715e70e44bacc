package org.thrice.lab.train;

import it.unimi.dsi.fastutil.chars.CharArrayList;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Placement;
import org.thrice.eval.nnue.Aspect;
import org.thrice.eval.nnue.Attacker;
import org.thrice.eval.nnue.Features;
import org.thrice.lab.learn.Model;

/**
 * Writes positions as the rows of a network's inputs. Like the engine's accumulators, it gives only
 * the pieces that have come and gone since the last position. A sample is
 *
 * <pre>
 * the head   the side to move   White's view   Black's view
 * </pre>
 *
 * and a view is
 *
 * <pre>
 * 1 if it starts from an empty board   the number of rows in each list
 * the lists: pieces that came, pieces that went, aspects
 * </pre>
 */
final class SampleEncoder implements Model.Encoder {
  private static final int SAMPLE_HEADER = 2;
  private static final int VIEW_HEADER = 4;

  private final Features features;
  private final Aspect[] aspects;
  private final Attacker[] attackers = Attacker.pair();
  private final int[][] states;
  private final Placement last = new Placement();
  private final int[] lastViews = new int[2];

  SampleEncoder(Features features) {
    this.features = features;
    aspects = features.shape().aspects().toArray(Aspect[]::new);
    states = new int[2][aspects.length];
  }

  /** Returns where a view of the sample at an index begins. */
  static int view(char[] samples, int start, int viewer) {
    return viewer == Color.WHITE ? start + SAMPLE_HEADER : end(samples, start + SAMPLE_HEADER);
  }

  /** Tells whether a sample builds on no earlier one. */
  static boolean startsRun(char[] samples, int start) {
    return startsEmpty(samples, view(samples, start, Color.WHITE))
        && startsEmpty(samples, view(samples, start, Color.BLACK));
  }

  static boolean startsEmpty(char[] samples, int view) {
    return samples[view] == 1;
  }

  // Where each list of the view at an index begins, and where the view ends.

  static int came(int view) {
    return view + VIEW_HEADER;
  }

  static int went(char[] samples, int view) {
    return came(view) + samples[view + 1];
  }

  static int aspects(char[] samples, int view) {
    return went(samples, view) + samples[view + 2];
  }

  static int end(char[] samples, int view) {
    return aspects(samples, view) + samples[view + 3];
  }

  @Override
  public void append(Board board, boolean startsRun, CharArrayList out) {
    Attacker.survey(attackers, board);
    for (int i = 0; i < aspects.length; i++) {
      states[Color.WHITE][i] = aspects[i].state(board, attackers[Color.WHITE]);
      states[Color.BLACK][i] = aspects[i].state(board, attackers[Color.BLACK]);
    }
    out.add((char) Features.head(board));
    out.add((char) board.sideToMove());
    appendView(board, Color.WHITE, startsRun, out);
    appendView(board, Color.BLACK, startsRun, out);
    last.copyPiecesFrom(board);
  }

  private void appendView(Board board, int viewer, boolean first, CharArrayList out) {
    int view = features.view(viewer, board.kingSquare(viewer));
    boolean anew = first || view != lastViews[viewer];
    lastViews[viewer] = view;
    long came = board.occupied() & (anew ? -1 : board.differences(last));
    long went = anew ? 0 : last.occupied() & board.differences(last);
    out.add((char) (anew ? 1 : 0));
    out.add((char) Long.bitCount(came));
    out.add((char) Long.bitCount(went));
    out.add((char) (2 * aspects.length));
    appendPieces(board, came, view, out);
    appendPieces(last, went, view, out);
    for (int owner = 0; owner < 2; owner++) {
      for (int i = 0; i < aspects.length; i++) {
        out.add((char) (features.aspectRow(owner, i) + states[viewer ^ owner][i]));
      }
    }
  }

  private static void appendPieces(Placement pieces, long squares, int view, CharArrayList out) {
    for (long rest = squares; rest != 0; rest &= rest - 1) {
      int square = Bitboards.first(rest);
      out.add((char) Features.pieceRow(view, pieces.pieceAt(square), square));
    }
  }
}
