package org.thrice.lab.learn;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.MoveGenerator;
import org.thrice.board.Rules;
import org.thrice.eval.Evaluator;
import org.thrice.lab.job.Journal;
import org.thrice.lab.selfplay.Game;
import org.thrice.notation.Fen;
import org.thrice.search.Scores;
import picocli.CommandLine.Parameters;

/** The positions of self-play games, each with the expected score that it should be given. */
public final class Lessons {
  /** One game in this many is held out. Whole games, since their positions are so alike. */
  private static final int VALIDATION_STRIDE = 40;

  /**
   * What is known of a position, all for the side to move.
   *
   * @param target the expected score to learn, from 0 to 1
   * @param settled whether the rest of the game was played without a deliberate slip
   */
  public record Lesson(float target, int score, int halfPoints, boolean settled, boolean heldOut) {}

  @Parameters(arity = "1..*", paramLabel = "GAMES", description = "Self-play files or shards.")
  List<Path> files;

  private final LongSet seen = new LongOpenHashSet();

  /** Reads all files, and lends the reader each board. A game that is in two counts once. */
  public void read(Blend blend, BiConsumer<Board, Lesson> reader) throws IOException {
    blend.check();
    seen.clear();
    for (Path file : files) {
      try {
        Journal.read(file, Game.FORMAT, record -> teach(Game.decode(record), blend, reader));
      } catch (IllegalArgumentException e) {
        throw new IOException(file + ": " + e.getMessage(), e);
      }
    }
  }

  /** Returns what identifies the lessons that were read, so that a checkpoint can tell. */
  public String describe(Blend blend) {
    long checksum = seen.longStream().sum();
    return seen.size() + " games (" + Long.toHexString(checksum) + "), " + blend;
  }

  public static float expectedScore(double logOdds) {
    return (float) (1 / (1 + Math.exp(-logOdds)));
  }

  private void teach(Game game, Blend blend, BiConsumer<Board, Lesson> reader) {
    if (!seen.add(game.identity())) {
      return;
    }
    Board board = Fen.parse(game.fen(), Rules.THREE_CHECK);
    MoveGenerator generator = new MoveGenerator(board);
    Lesson[] lessons = lessons(game, blend, board.sideToMove());
    for (int ply = 0; ply < lessons.length; ply++) {
      int move = game.move(ply);
      generator.prepare();
      if (board.isWonByChecks() || !generator.isLegal(move)) {
        throw new IllegalArgumentException("game " + game.index() + " has an illegal move");
      }
      // The search never evaluates a position in check, nor one with the last check at hand.
      if (!board.inCheck() && !game.isSlip(ply) && Math.abs(game.score(ply)) < Scores.winAt(2)) {
        reader.accept(board, lessons[ply]);
      }
      board.make(move);
    }
  }

  /** Later scores know more than a shallow search did, and are far less noisy than the result. */
  private static Lesson[] lessons(Game game, Blend blend, int firstMover) {
    Lesson[] lessons = new Lesson[game.plies().size()];
    boolean heldOut = Math.floorMod(game.identity(), VALIDATION_STRIDE) == 0;
    boolean settled = true;
    double laterForWhite = game.whiteHalfPoints() / 2.0;
    for (int ply = lessons.length - 1; ply >= 0; ply--) {
      boolean white = (firstMover + ply) % 2 == Color.WHITE;
      int halfPoints = white ? game.whiteHalfPoints() : 2 - game.whiteHalfPoints();
      double own = expectedScore((double) game.score(ply) / Evaluator.SCALE);
      double later = white ? laterForWhite : 1 - laterForWhite;
      double blended = game.isSlip(ply) ? own : own + blend.lookahead * (later - own);
      laterForWhite = white ? blended : 1 - blended;
      settled &= !game.isSlip(ply);
      double target =
          settled ? blended + blend.resultWeight * (halfPoints / 2.0 - blended) : blended;
      lessons[ply] = new Lesson((float) target, game.score(ply), halfPoints, settled, heldOut);
    }
    return lessons;
  }
}
