package org.thrice.report.pgn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.thrice.Move;
import org.thrice.Side;
import org.thrice.analysis.Assessment;
import org.thrice.game.Annotation;
import org.thrice.game.Comment;
import org.thrice.game.Game;
import org.thrice.game.Nag;
import org.thrice.game.PgnDialect;
import org.thrice.game.PgnWriter;
import org.thrice.game.Ply;
import org.thrice.game.Variation;
import org.thrice.report.Origin;
import org.thrice.report.Remarks;
import org.thrice.report.ReviewReport;
import org.thrice.report.Wording;
import org.thrice.review.GameReview;
import org.thrice.review.Judgement;
import org.thrice.review.ReviewedMove;

/**
 * A game as it was read, with the review added. Earlier scores, and Thrice's earlier verdicts, give
 * way to the new ones, and everything else is kept in its order.
 */
public record AnnotatedPgn(PgnDialect dialect) implements ReviewReport {
  private static final String ANNOTATOR = "Thrice";
  private static final Pattern EVAL = Pattern.compile("\\[%eval [^\\[\\]]*+] ?");

  /** The NAGs up to this one say how good a move is, and a move can have only one of them. */
  private static final int LAST_QUALITY_NAG = 6;

  @Override
  public String game(GameReview review, Origin origin) {
    Game game = review.game();
    boolean reviewedBefore = game.tag("Annotator").equals(Optional.of(ANNOTATOR));
    List<Ply> plies = new ArrayList<>();
    for (ReviewedMove move : review.moves()) {
      Ply original = game.mainLine().plies().get(plies.size());
      List<Annotation> annotations = withoutOldReview(original, reviewedBefore);
      addEval(annotations, move.after());
      move.judgement().ifPresent(judgement -> addVerdict(annotations, move, judgement));
      plies.add(new Ply(move.move(), annotations));
    }
    Game annotated = game.withMainLine(new Variation(game.mainLine().comments(), plies));
    boolean signed = game.tags().keySet().stream().anyMatch("Annotator"::equalsIgnoreCase);
    return PgnWriter.format(
        signed ? annotated : annotated.withTag("Annotator", ANNOTATOR), dialect);
  }

  private static List<Annotation> withoutOldReview(Ply ply, boolean reviewedBefore) {
    List<Annotation> kept = new ArrayList<>();
    for (Annotation annotation : ply.annotations()) {
      if (!(annotation instanceof Comment comment)) {
        kept.add(annotation);
      } else if (reviewedBefore && Remarks.isOwn(comment.text())) {
        Stream.of(Judgement.values()).map(AnnotatedPgn::nag).forEach(kept::remove);
      } else {
        kept.add(new Comment(EVAL.matcher(comment.text()).replaceAll("").strip()));
      }
    }
    kept.removeIf(new Comment("")::equals);
    return kept;
  }

  /** Like Lichess, it shares the braces of a clock, and a finished game has none. */
  private static void addEval(List<Annotation> annotations, Assessment after) {
    if (after.bestLine().isEmpty()) {
      return;
    }
    String eval = "[%eval " + Wording.score(after.scoreFor(Side.WHITE)).replace("+", "") + "]";
    int place = (int) annotations.stream().takeWhile(Nag.class::isInstance).count();
    if (place < annotations.size()
        && annotations.get(place) instanceof Comment next
        && next.text().startsWith("[%")) {
      annotations.set(place, new Comment(eval + " " + next.text()));
    } else {
      annotations.add(place, new Comment(eval));
    }
  }

  /** The remark and the better line come before the game's own variations. */
  private static void addVerdict(
      List<Annotation> annotations, ReviewedMove move, Judgement judgement) {
    Ply given = new Ply(move.move(), annotations);
    if (given.all(Nag.class).stream().allMatch(nag -> nag.number() > LAST_QUALITY_NAG)) {
      annotations.add(0, nag(judgement));
    }
    Comment remark = new Comment(Remarks.on(move));
    annotations.remove(remark);
    int place = (int) annotations.stream().takeWhile(each -> !(each instanceof Variation)).count();
    annotations.add(place, remark);
    List<Move> better = move.before().shownLine();
    if (given.all(Variation.class).stream()
        .noneMatch(known -> known.moves().get(0).equals(better.get(0)))) {
      annotations.add(place + 1, Variation.of(better));
    }
  }

  private static Nag nag(Judgement judgement) {
    return switch (judgement) {
      case INACCURACY -> new Nag(6);
      case MISTAKE -> new Nag(2);
      case BLUNDER -> new Nag(4);
    };
  }
}
