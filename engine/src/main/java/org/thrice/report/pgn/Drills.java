package org.thrice.report.pgn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.analysis.Assessment;
import org.thrice.game.Comment;
import org.thrice.game.EpdRecord;
import org.thrice.game.Game;
import org.thrice.game.PgnDialect;
import org.thrice.game.PgnWriter;
import org.thrice.game.Ply;
import org.thrice.game.Variation;
import org.thrice.report.GameFacts;
import org.thrice.report.MoveText;
import org.thrice.report.Reasons;
import org.thrice.report.Remarks;
import org.thrice.report.ReviewReport;
import org.thrice.review.GameReview;
import org.thrice.review.Origin;
import org.thrice.review.ReviewedMove;
import org.thrice.review.drill.Exercise;
import org.thrice.review.player.Player;

/** Mistakes and blunders as exercises. A position is asked only once. */
public final class Drills implements ReviewReport {
  /** EPD has a line for each exercise, and PGN a game, which a study takes as a chapter. */
  public enum Format {
    EPD,
    PGN
  }

  private final Format format;
  private final PgnDialect dialect;
  private final Optional<Player> player;
  private final Set<Long> asked = new HashSet<>();

  /** With a player, the opponents' errors are left out. */
  public Drills(Format format, PgnDialect dialect, Optional<Player> player) {
    this.player = player;
    this.format = format;
    this.dialect = dialect;
  }

  @Override
  public String game(GameReview review, Origin origin) {
    StringBuilder text = new StringBuilder();
    Optional<Side> side = player.flatMap(who -> who.sideIn(review.game()));
    List<ReviewedMove> moves = new ArrayList<>(review.moves());
    moves.addAll(review.sideMoves().values());
    for (ReviewedMove move : moves) {
      boolean own = side.orElse(move.side()) == move.side();
      if (own && move.isSerious() && asked.add(move.position().key())) {
        text.append(
            format == Format.EPD
                ? record(move, review.game(), origin) + "\n"
                : PgnWriter.format(chapter(move, review.game(), origin), dialect));
      }
    }
    return text.toString();
  }

  private static EpdRecord record(ReviewedMove move, Game game, Origin origin) {
    Position position = move.position();
    List<String> solution = MoveText.san(position, move.before().shownLine());
    Map<String, List<String>> operations = new LinkedHashMap<>();
    operations.put("bm", move.answers().stream().map(line -> position.san(line.get(0))).toList());
    operations.put("am", List.of(move.san()));
    operations.put("pv", solution);
    operations.put("id", PuzzleEpd.text(title(move, game)));
    operations.put("c0", PuzzleEpd.text(source(move, game, origin)));
    operations.put("c1", PuzzleEpd.text(Remarks.on(move)));
    return new EpdRecord(position, operations);
  }

  private static Game chapter(ReviewedMove move, Game game, Origin origin) {

    Comment task = new Comment(Remarks.numbered(move) + " was played. Find a better move.");
    List<Ply> solution = new ArrayList<>(Variation.of(move.before().shownLine()).plies());
    Ply first = solution.get(0).with(new Comment(afterword(move)));
    for (Assessment alternative : move.alternatives()) {
      List<Ply> line = Variation.of(alternative.shownLine()).plies();
      first = first.with(new Variation(List.of(Exercise.AS_GOOD), line));
    }
    solution.set(0, first.with(played(move)));
    return Game.leadingTo(move.position().asOrigin())
        .withMainLine(new Variation(List.of(task), solution))
        .withTag("Event", title(move, game))
        .withTag("Site", source(move, game, origin));
  }

  /** Its mark tells a drill that the move is wrong. */
  private static Variation played(ReviewedMove move) {
    List<Ply> line = new ArrayList<>(Variation.of(move.refutation()).plies());
    line.set(0, line.get(0).with(move.judgement().orElseThrow().nag()));
    return new Variation(List.of(), line);
  }

  private static String title(ReviewedMove move, Game game) {
    return GameFacts.players(game) + ", " + Remarks.numbered(move);
  }

  private static String afterword(ReviewedMove move) {
    String reason = Reasons.sentence(move);
    return Remarks.numbered(move)
        + " "
        + Character.toLowerCase(reason.charAt(0))
        + reason.substring(1);
  }

  /** The game on the web has no side lines, so the link leads to where such a line branches off. */
  private static String source(ReviewedMove move, Game game, Origin origin) {
    List<Move> history = move.position().history();
    int fork = Arrays.mismatch(history.toArray(), game.mainLine().moves().toArray());
    int plies = fork < 0 ? history.size() : fork;
    return origin.link().map(link -> GameFacts.linkAfter(link, plies)).orElse(origin.place());
  }
}
