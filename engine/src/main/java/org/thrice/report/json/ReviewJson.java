package org.thrice.report.json;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.thrice.Move;
import org.thrice.Score;
import org.thrice.Side;
import org.thrice.game.Game;
import org.thrice.report.Reasons;
import org.thrice.report.ReviewReport;
import org.thrice.report.Wording;
import org.thrice.review.GameReview;
import org.thrice.review.Origin;
import org.thrice.review.PlayerSummary;
import org.thrice.review.ReviewedMove;

/** A game's review as a line of JSON. A move's scores are for the side that made it. */
public final class ReviewJson implements ReviewReport {
  record Root(
      long game,
      String file,
      long line,
      Map<String, String> tags,
      String variant,
      String fen,
      String result,
      Player white,
      Player black,
      List<JudgedMove> moves,
      String scale,
      List<Integer> turningPoints,
      @Nullable Integer leftTheory,
      List<SideMove> variations) {}

  record SideMove(String fen, JudgedMove move) {}

  record Player(
      String name,
      @Nullable Double accuracy,
      long inaccuracies,
      long mistakes,
      long blunders,
      long missedWins,
      long allowedWins,
      long costChecks) {}

  record JudgedMove(
      Move move,
      String san,
      Score score,
      Move bestmove,
      Score bestScore,
      double accuracy,
      @Nullable String judgement,
      boolean missedWin,
      boolean allowedWin,
      boolean costCheck,
      double chances,
      double bestChances,
      @Nullable String reason,
      @Nullable String reasonKind,
      List<Move> bestLine,
      List<Move> refutation) {}

  @Override
  public String game(GameReview review, Origin origin) {
    Game game = review.game();
    return Json.line(
        new Root(
            origin.number(),
            origin.file(),
            origin.line(),
            game.tags(),
            game.start().variant().id(),
            game.start().fen(),
            game.result(),
            player(review.summary(Side.WHITE)),
            player(review.summary(Side.BLACK)),
            review.moves().stream().map(ReviewJson::move).toList(),
            Wording.lowerCase(review.scale()),
            review.turningPoints(),
            review.leftTheory().stream().boxed().findAny().orElse(null),
            review.sideMoves().values().stream()
                .map(side -> new SideMove(side.position().fen(), move(side)))
                .toList()));
  }

  private static Player player(PlayerSummary side) {
    return new Player(
        side.name(),
        Json.percent(side.accuracy()),
        side.inaccuracies(),
        side.mistakes(),
        side.blunders(),
        side.missedWins(),
        side.allowedWins(),
        side.costChecks());
  }

  private static JudgedMove move(ReviewedMove move) {
    return new JudgedMove(
        move.move(),
        move.san(),
        move.after().scoreFor(move.side()),
        move.bestMove(),
        move.before().score(),
        Json.percent(move.accuracy()),
        move.judgement().map(Wording::lowerCase).orElse(null),
        move.missedWin(),
        move.allowedWin(),
        move.costCheck(),
        Json.percent(move.chancesAfter()),
        Json.percent(move.chancesBefore()),
        move.isError() ? Reasons.sentence(move) : null,
        move.reason().map(reason -> Wording.lowerCase(reason.kind())).orElse(null),
        move.before().shownLine(),
        move.after().shownLine());
  }
}
