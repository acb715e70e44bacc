package org.thrice.report.pgn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.thrice.Move;
import org.thrice.Position;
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
import org.thrice.report.OldReview;
import org.thrice.report.Remarks;
import org.thrice.report.ReviewReport;
import org.thrice.report.Wording;
import org.thrice.review.GameReview;
import org.thrice.review.Origin;
import org.thrice.review.ReviewedMove;
import org.thrice.review.Step;

/**
 * A game as it was read, with the review added. Earlier scores give way to the new ones, and
 * everything else is kept in its order.
 */
public record AnnotatedPgn(PgnDialect dialect) implements ReviewReport {
  private static final Pattern EVAL = Pattern.compile("\\[%eval [^\\[\\]]*+] ?");

  /** The NAGs up to this one say how good a move is, and a move can have only one of them. */
  private static final int LAST_QUALITY_NAG = 6;

  @Override
  public String game(GameReview review, Origin origin) {
    Game game = review.game();
    List<Ply> plies = new ArrayList<>();
    for (ReviewedMove move : review.moves()) {
      plies.add(annotated(game.mainLine().plies().get(plies.size()), move, review));
    }
    Game annotated = game.withMainLine(new Variation(game.mainLine().comments(), plies));
    boolean signed = game.tags().keySet().stream().anyMatch("Annotator"::equalsIgnoreCase);
    return PgnWriter.format(
        signed ? annotated : annotated.withTag("Annotator", OldReview.ANNOTATOR), dialect);
  }

  private static Ply annotated(Ply ply, ReviewedMove move, GameReview review) {
    List<Annotation> annotations = new ArrayList<>();
    for (Annotation annotation : ply.annotations()) {
      if (annotation instanceof Comment comment) {
        annotations.add(new Comment(EVAL.matcher(comment.text()).replaceAll("").strip()));
      } else if (annotation instanceof Variation variation) {
        annotations.add(annotated(variation, move.position(), review));
      } else {
        annotations.add(annotation);
      }
    }
    annotations.removeIf(new Comment("")::equals);
    addEval(annotations, move.after());
    if (move.isError()) {
      addVerdict(annotations, move);
    }
    return new Ply(ply.move(), annotations);
  }

  /** A variation that was not judged stays as it is. */
  private static Variation annotated(Variation line, Position start, GameReview review) {
    List<Ply> plies = new ArrayList<>();
    for (Step step : Step.along(start, line.moves())) {
      Ply ply = line.plies().get(plies.size());
      Optional<ReviewedMove> judged = Optional.ofNullable(review.sideMoves().get(step));
      plies.add(judged.map(move -> annotated(ply, move, review)).orElse(ply));
    }
    return new Variation(line.comments(), plies);
  }

  /** Like Lichess, it shares the braces of a clock, and a finished game has none. */
  private static void addEval(List<Annotation> annotations, Assessment after) {
    if (after.isFinished()) {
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

  /** The remark and its two lines come before the game's own variations. */
  private static void addVerdict(List<Annotation> annotations, ReviewedMove error) {
    List<Nag> given = new Ply(error.move(), annotations).all(Nag.class);
    Nag mark = error.judgement().orElseThrow().nag();
    if (given.stream().allMatch(nag -> nag.number() > LAST_QUALITY_NAG)) {
      annotations.add(0, mark);
    }
    int place = (int) annotations.stream().takeWhile(each -> !(each instanceof Variation)).count();
    annotations.addAll(
        place,
        List.of(
            new Comment(given.contains(mark) ? Remarks.onMarked(error) : Remarks.on(error)),
            line("Better", error.before().shownLine(), error.before(), error),
            line("Refutation", error.refutation(), error.after(), error)));
  }

  /** By its heading, {@link OldReview} tells such a line from the user's own. */
  private static Variation line(String name, List<Move> moves, Assessment worth, ReviewedMove at) {
    Comment heading = new Comment(name + " (" + Remarks.worth(worth, at.scale(), at.side()) + "):");
    return new Variation(List.of(heading), Variation.of(moves).plies());
  }
}
