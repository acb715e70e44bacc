package org.thrice.lab.learn;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.MoveGenerator;
import org.thrice.board.Rules;
import org.thrice.eval.Evaluator;
import org.thrice.lab.job.Journal;
import org.thrice.lab.selfplay.GameSet;
import org.thrice.lab.selfplay.Line;
import org.thrice.lab.selfplay.SelfPlayFile;
import org.thrice.lab.selfplay.SelfPlayGame;
import org.thrice.notation.Fen;
import org.thrice.search.Scores;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The positions of self-play games, each with the expected score that it should be given. */
public final class TrainingGames {
  /** One game in this many is held out. Whole games, since their positions are so alike. */
  static final int VALIDATION_STRIDE = 40;

  /**
   * These rules read the start of any game: the counters are in its FEN, and castling as written.
   */
  private static final Rules WIDEST_RULES = new Rules(Rules.FIVE_CHECK.checksToWin(), true);

  /**
   * What is known of a position, all for the side to move.
   *
   * @param target the expected score to learn, from 0 to 1
   * @param settled whether the result followed from here, with no deliberate slip on the way
   */
  public record Label(
      float target, int score, int move, int halfPoints, boolean settled, boolean heldOut) {}

  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Parameters(arity = "1..*", paramLabel = "GAMES", description = "Self-play files or shards.")
  List<Path> files;

  private GameSet seen = new GameSet();

  /** Refuses a self-play file as the output, whether or not it is among the inputs. */
  public static void requireNoGamesAt(Path out) throws IOException {
    if (Files.isRegularFile(out) && Journal.isOf(out, SelfPlayFile.FORMAT)) {
      throw new IOException("--out " + out + " would replace games; choose another name");
    }
  }

  /** Reads all files, and lends the reader each board. */
  public void read(Blend blend, BiConsumer<Board, Label> reader) throws IOException {
    blend.check();
    readInLots(1, games -> games.forEach(game -> replay(game, blend, reader)));
  }

  /**
   * Reads all files, and hands on at most so many games at a time. One in two files counts once.
   */
  void readInLots(int size, Consumer<List<SelfPlayGame>> reader) throws IOException {
    seen = new GameSet();
    List<SelfPlayGame> games = new ArrayList<>();
    for (Path file : files) {
      List<Long> clashing = new ArrayList<>();
      try {
        SelfPlayFile.read(
            file,
            game -> {
              if (seen.add(game)) {
                games.add(game);
              } else if (seen.clashesWith(game)) {
                clashing.add(game.seed());
              }
              if (games.size() == size) {
                reader.accept(games);
                games.clear();
              }
            });
        reader.accept(games);
        games.clear();
      } catch (IllegalArgumentException e) {
        throw new IOException(file + ": " + e.getMessage(), e);
      }
      noteClashes(file, clashing);
    }
  }

  private void noteClashes(Path file, List<Long> seeds) {
    if (!seeds.isEmpty()) {
      String note = "%s: %s games are left out, since an earlier file has others of --seed %s";
      spec.commandLine().getErr().println(note.formatted(file, seeds.size(), seeds.get(0)));
    }
  }

  /** Returns a bound on the number of positions, from the files' sizes. */
  long mostPositions() throws IOException {
    long bytes = 0;
    for (Path file : files) {
      bytes += Files.size(file);
    }
    return bytes / Integer.BYTES;
  }

  /** Returns what identifies the games that were read, so that a checkpoint can tell. */
  public String describe(Blend blend) {
    long checksum = seen.identities().longStream().sum();
    return seen.identities().size() + " games (" + Long.toHexString(checksum) + "), " + blend;
  }

  public static float expectedScore(double logOdds) {
    return (float) (1 / (1 + Math.exp(-logOdds)));
  }

  static boolean isHeldOut(SelfPlayGame game) {
    return Math.floorMod(game.identity(), VALIDATION_STRIDE) == 0;
  }

  /** Lends the reader each board of a game that is worth learning from. */
  static void replay(SelfPlayGame game, Blend blend, BiConsumer<Board, Label> reader) {
    replay(game, game.mainLine(), true, blend, reader);
    game.sideLines().forEach(line -> replay(game, line, false, blend, reader));
  }

  private static void replay(
      SelfPlayGame game,
      Line line,
      boolean hasResult,
      Blend blend,
      BiConsumer<Board, Label> reader) {
    Board board = Fen.parse(line.fen(), WIDEST_RULES);
    MoveGenerator generator = new MoveGenerator(board);
    Label[] labels = labels(game, line, hasResult, blend, board.sideToMove());
    for (int ply = 0; ply < labels.length; ply++) {
      int move = line.move(ply);
      generator.prepare();
      if (board.isWonByChecks() || !generator.isLegal(move)) {
        throw new IllegalArgumentException("game " + game.index() + " has an illegal move");
      }
      // The search never evaluates a position in check, nor one with the last check at hand.
      boolean evaluated = !board.inCheck() && Math.abs(line.score(ply)) < Scores.winAt(2);
      if (evaluated && !line.isSlip(ply) && !(blend.quietOnly && board.isNoisy(move))) {
        reader.accept(board, labels[ply]);
      }
      board.make(move);
    }
  }

  /** Later scores know more than a shallow search did, and are far less noisy than the result. */
  private static Label[] labels(
      SelfPlayGame game, Line line, boolean hasResult, Blend blend, int firstMover) {
    Label[] labels = new Label[line.length()];
    boolean heldOut = isHeldOut(game);
    boolean settled = hasResult;
    double laterForWhite = game.whiteHalfPoints() / 2.0;
    for (int ply = labels.length - 1; ply >= 0; ply--) {
      boolean white = (firstMover + ply) % 2 == Color.WHITE;
      int halfPoints = white ? game.whiteHalfPoints() : 2 - game.whiteHalfPoints();
      double own = expectedScore((double) line.score(ply) / Evaluator.SCALE);
      double later = white ? laterForWhite : 1 - laterForWhite;
      boolean nothingFollows = line.isSlip(ply) || (!hasResult && ply == labels.length - 1);
      double blended = nothingFollows ? own : own + blend.lookahead * (later - own);
      laterForWhite = white ? blended : 1 - blended;
      settled &= !line.isSlip(ply);
      double target =
          settled ? blended + blend.resultWeight * (halfPoints / 2.0 - blended) : blended;
      labels[ply] =
          new Label((float) target, line.score(ply), line.move(ply), halfPoints, settled, heldOut);
    }
    return labels;
  }
}
