package org.thrice.report.pgn;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.thrice.Position;
import org.thrice.game.Comment;
import org.thrice.game.EpdRecord;
import org.thrice.game.Game;
import org.thrice.game.PgnDialect;
import org.thrice.game.PgnWriter;
import org.thrice.game.Variation;
import org.thrice.report.GameFacts;
import org.thrice.report.MoveText;
import org.thrice.report.Origin;
import org.thrice.report.Remarks;
import org.thrice.report.ReviewReport;
import org.thrice.review.GameReview;
import org.thrice.review.Judgement;
import org.thrice.review.ReviewedMove;

/** Mistakes and blunders as exercises. A position is asked only once. */
public final class Drills implements ReviewReport {
  /** EPD has a line for each exercise, and PGN a game, which a study takes as a chapter. */
  public enum Format {
    EPD,
    PGN
  }

  private final Format format;
  private final PgnDialect dialect;
  private final Set<Long> asked = new HashSet<>();

  public Drills(Format format, PgnDialect dialect) {
    this.format = format;
    this.dialect = dialect;
  }

  @Override
  public String game(GameReview review, Origin origin) {
    StringBuilder text = new StringBuilder();
    for (ReviewedMove move : review.moves()) {
      boolean serious = move.judgement().filter(kind -> kind != Judgement.INACCURACY).isPresent();
      if (serious && asked.add(move.before().position().key())) {
        text.append(
            format == Format.EPD
                ? record(move, review.game(), origin) + "\n"
                : PgnWriter.format(chapter(move, review.game(), origin), dialect));
      }
    }
    return text.toString();
  }

  private static EpdRecord record(ReviewedMove move, Game game, Origin origin) {
    Position position = move.before().position();
    List<String> solution = MoveText.san(position, move.before().shownLine());
    Map<String, List<String>> operations = new LinkedHashMap<>();
    operations.put("bm", solution.subList(0, 1));
    operations.put("am", List.of(move.san()));
    operations.put("pv", solution);
    operations.put("id", PuzzleEpd.text(title(move, game)));
    operations.put("c0", PuzzleEpd.text(source(move, game, origin)));
    operations.put("c1", PuzzleEpd.text(Remarks.on(move)));
    return new EpdRecord(position, operations);
  }

  private static Game chapter(ReviewedMove move, Game game, Origin origin) {
    Position position = move.before().position();
    Position start = Position.fromFen(position.fen(), position.variant(), position.isChess960());
    Comment task = new Comment(played(move) + " was played. Find a better move.");
    Variation solution = Variation.of(move.before().shownLine());
    return Game.leadingTo(start)
        .withMainLine(new Variation(List.of(task), solution.plies()))
        .withTag("Event", title(move, game))
        .withTag("Site", source(move, game, origin));
  }

  private static String title(ReviewedMove move, Game game) {
    return GameFacts.players(game) + ", " + played(move);
  }

  private static String played(ReviewedMove move) {
    return MoveText.number(move.before().position()) + " " + Remarks.marked(move);
  }

  private static String source(ReviewedMove move, Game game, Origin origin) {
    return GameFacts.link(game, move.before().position().history().size()).orElse(origin.place());
  }
}
