package org.thrice.report.html;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.analysis.Assessment;
import org.thrice.game.Comment;
import org.thrice.game.Game;
import org.thrice.game.Nag;
import org.thrice.game.Ply;
import org.thrice.game.Variation;
import org.thrice.io.Printable;
import org.thrice.notation.Nags;
import org.thrice.report.GameFacts;
import org.thrice.report.Reasons;
import org.thrice.report.Remarks;
import org.thrice.report.SummaryRow;
import org.thrice.report.Wording;
import org.thrice.review.GameReview;
import org.thrice.review.Judgement;
import org.thrice.review.ReviewedMove;
import org.thrice.review.Step;

/** A reviewed game as the page's script gets it. */
record PageGame(
    Start start,
    Line mainLine,
    List<Integer> turningPoints,
    List<SummaryRow> summary,
    List<String> facts,
    @Nullable String link) {
  /** Clocks, scores and arrows, which are meant for programs. */
  private static final Pattern COMMAND = Pattern.compile("\\[%[^\\[\\]]*+]");

  /** After a sound move, a page has room for only so much of the best line. */
  private static final int BRIEF_PLIES = 5;

  record Start(
      String squares,
      boolean whiteToMove,
      boolean inCheck,
      int checksToWin,
      List<Integer> checksGiven,
      Worth worth) {}

  record Line(String comment, List<PageMove> moves) {}

  /** The chances are White's, and the line is the best from here. */
  record Worth(String score, long chances, List<PageMove> line) {}

  record Notes(
      String signs,
      String comment,
      List<Line> variations,
      @Nullable Worth worth,
      @Nullable ErrorNotes error) {}

  /**
   * What is shown of an error.
   *
   * @param answers solve it as an exercise, the best first: each is a move and the defence, if any
   * @param legal all moves in UCI
   */
  record ErrorNotes(
      String judgement,
      String verdict,
      String reason,
      Worth better,
      List<List<PageMove>> answers,
      String legal) {}

  static PageGame of(GameReview review) {
    Game game = review.game();
    List<PageMove> moves = new ArrayList<>();
    for (ReviewedMove move : review.moves()) {
      Step step = new Step(move.position(), move.move());
      moves.add(move(step, game.mainLine().plies().get(moves.size()), Optional.of(move), review));
    }
    return new PageGame(
        start(review),
        new Line(text(game.mainLine().comments()), moves),
        review.turningPoints(),
        SummaryRow.of(review),
        Stream.of(Optional.of(Remarks.ending(review)), Remarks.theory(review), occasion(game))
            .flatMap(Optional::stream)
            .toList(),
        GameFacts.link(game).orElse(null));
  }

  private static Optional<String> occasion(Game game) {
    Stream<String> known = Stream.concat(game.tag("Event").stream(), GameFacts.date(game).stream());
    return Optional.of(Printable.of(known.collect(joining(", ")))).filter(text -> !text.isEmpty());
  }

  private static Start start(GameReview review) {
    Position start = review.game().start();
    return new Start(
        PageMove.squares(start),
        start.sideToMove() == Side.WHITE,
        start.inCheck(),
        start.variant().checksToWin(),
        List.of(start.checksGiven(Side.WHITE), start.checksGiven(Side.BLACK)),
        worth(review.start(), review));
  }

  private static PageMove move(
      Step step, Ply ply, Optional<ReviewedMove> judged, GameReview review) {
    Notes notes =
        new Notes(
            signs(ply, judged),
            text(ply.all(Comment.class)),
            ply.all(Variation.class).stream().map(v -> line(v, step.before(), review)).toList(),
            judged.map(move -> worthAfter(move, review)).orElse(null),
            judged
                .filter(ReviewedMove::isError)
                .map(move -> errorNotes(move, review))
                .orElse(null));
    return PageMove.of(step, notes);
  }

  private static Line line(Variation variation, Position start, GameReview review) {
    List<PageMove> moves = new ArrayList<>();
    for (Step step : Step.along(start, variation.moves())) {
      Optional<ReviewedMove> judged = Optional.ofNullable(review.sideMoves().get(step));
      moves.add(move(step, variation.plies().get(moves.size()), judged, review));
    }
    return new Line(text(variation.comments()), moves);
  }

  private static Worth worthAfter(ReviewedMove move, GameReview review) {
    List<Move> line = move.after().shownLine();
    boolean whole = move.isError() || move.after().score().isMate() || line.size() < BRIEF_PLIES;
    return worth(move.after(), whole ? line : line.subList(0, BRIEF_PLIES), review);
  }

  private static Worth worth(Assessment seen, GameReview review) {
    return worth(seen, seen.shownLine(), review);
  }

  private static Worth worth(Assessment seen, List<Move> line, GameReview review) {
    return new Worth(
        Remarks.worth(seen),
        Math.round(review.scale().chances(seen, Side.WHITE)),
        PageMove.line(seen.position(), line));
  }

  private static ErrorNotes errorNotes(ReviewedMove error, GameReview review) {
    return new ErrorNotes(
        Wording.lowerCase(error.judgement().orElseThrow()),
        Remarks.verdict(error),
        Reasons.sentence(error),
        worth(error.before(), review),
        error.answers().stream()
            .map(line -> PageMove.line(error.position(), line.stream().limit(2).toList()))
            .toList(),
        error.position().legalMoves().stream().map(Move::uci).collect(joining(" ")));
  }

  /** Returns our mark, and then the game's own. */
  private static String signs(Ply ply, Optional<ReviewedMove> judged) {
    Stream<String> ours = judged.flatMap(ReviewedMove::judgement).map(Judgement::mark).stream();
    Stream<String> own = ply.all(Nag.class).stream().map(nag -> Nags.sign(nag.number()));
    String signs = Stream.concat(ours, own).distinct().collect(joining(" "));
    return signs.matches("|[!?].*") ? signs : " " + signs;
  }

  private static String text(List<Comment> comments) {
    String text = comments.stream().map(Comment::text).collect(joining(" "));
    return Printable.of(COMMAND.matcher(text).replaceAll("")).strip();
  }
}
