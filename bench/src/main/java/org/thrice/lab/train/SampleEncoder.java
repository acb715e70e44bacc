package org.thrice.lab.train;

import it.unimi.dsi.fastutil.chars.CharArrayList;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Placement;
import org.thrice.eval.nnue.AspectInputs;
import org.thrice.eval.nnue.Features;
import org.thrice.lab.learn.Batch;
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
  private final AspectInputs aspects;
  private final Placement last = new Placement();
  private final int[] lastViews = new int[2];

  SampleEncoder(Features features) {
    this.features = features;
    aspects = new AspectInputs(features);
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

  /** Returns for each row the share of a batch's views that have it as an input. */
  static float[] frequencies(Batch batch, Features features) {
    char[] samples = batch.samples();
    float[] counts = new float[features.rows()];
    for (int viewer = Color.WHITE; viewer <= Color.BLACK; viewer++) {
      // A piece that comes or goes does so for all later views that build on this one.
      int lasting = 0;
      for (int sample = batch.size() - 1; sample >= 0; sample--) {
        int view = view(samples, batch.start(sample), viewer);
        lasting++;
        for (int i = came(view); i < end(samples, view); i++) {
          int piece = i < went(samples, view) ? lasting : -lasting;
          counts[samples[i]] += i < aspects(samples, view) ? piece : 1;
        }
        lasting = startsEmpty(samples, view) ? 0 : lasting;
      }
    }
    for (int row = 0; row < counts.length; row++) {
      counts[row] /= 2 * batch.size();
    }
    return counts;
  }

  @Override
  public void append(Board board, boolean startsRun, CharArrayList out) {
    int count = aspects.find(board);
    out.add((char) Features.head(board));
    out.add((char) board.sideToMove());
    appendView(board, Color.WHITE, startsRun, count, out);
    appendView(board, Color.BLACK, startsRun, count, out);
    last.copyPiecesFrom(board);
  }

  private void appendView(
      Board board, int viewer, boolean first, int aspectCount, CharArrayList out) {
    int view = features.view(viewer, board.kingSquare(viewer));
    boolean anew = first || view != lastViews[viewer];
    lastViews[viewer] = view;
    long came = board.occupied() & (anew ? -1 : board.differences(last));
    long went = anew ? 0 : last.occupied() & board.differences(last);
    out.add((char) (anew ? 1 : 0));
    out.add((char) Long.bitCount(came));
    out.add((char) Long.bitCount(went));
    out.add((char) aspectCount);
    appendPieces(board, came, view, out);
    appendPieces(last, went, view, out);
    for (int side = Color.WHITE; side <= Color.BLACK; side++) {
      int firstRow = features.aspectRow(side ^ viewer, 0);
      for (int i = aspects.start(side); i < aspects.end(side); i++) {
        out.add((char) (firstRow + aspects.states()[i]));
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
