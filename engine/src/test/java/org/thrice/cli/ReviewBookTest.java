package org.thrice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.thrice.Outcome;
import org.thrice.Position;
import org.thrice.Score;
import org.thrice.Wdl;
import org.thrice.analysis.Assessor;
import org.thrice.analysis.Effort;
import org.thrice.book.Book;
import org.thrice.book.BookMove;
import org.thrice.book.Provenance;
import org.thrice.book.Worth;
import org.thrice.game.Game;
import org.thrice.report.Reasons;
import org.thrice.report.Remarks;
import org.thrice.review.GameReview;
import org.thrice.review.ReviewedMove;
import org.thrice.review.Reviewer;
import org.thrice.review.Scale;
import org.thrice.review.Settings;
import org.thrice.review.Step;

/** The small book of these tests has scores that no search would find. */
class ReviewBookTest {
  private static final Position START = Position.start();
  private static final Book BOOK =
      Book.of(
          List.of(START),
          Map.of(
              START,
              List.of(
                  move("e4", scored(4321), 1000),
                  move("e3", scored(4320), 1000),
                  move("a3", scored(-4321), 0),
                  move("f3", Worth.provedIn(-30), 0))),
          new Provenance(List.of(), 400));

  @Test
  void theBooksScoresCountOnlyWhereTheyAreDeeper() {
    assertThat(review("e3").moves().get(0).after().score()).isEqualTo(Score.centipawns(-4320));
    assertThat(review("a3").moves().get(0).before().score()).isNotEqualTo(Score.centipawns(4321));
  }

  @Test
  void aPositionCountsAsTheBooksSmallestSearchAndALeafAsAQuarterOfIt() {
    assertThat(BOOK.moves(START))
        .map(BOOK.provenance()::nodesBehind)
        .containsExactly(400_000L, 400_000L, 100L, 100L);
  }

  @Test
  void aProvedLossWhoseWinIsNotFoundAgainGetsNoGuessedMoves() {
    ReviewedMove error = review("f3").moves().get(0);

    assertThat(Reasons.sentence(error)).isEqualTo("Is a proved loss.");
    assertThat(error.refutation()).containsExactly(error.move());
  }

  @ParameterizedTest
  @ValueSource(strings = {"e4 d6", "e4 f6", "e4 e6 d4"})
  void theRefutationOfAProvedLossEndsInTheWin(String moves) {
    ReviewedMove error =
        review(Book.builtIn(), 25_000, moves.split(" ", -1)).moves().stream()
            .reduce((earlier, later) -> later)
            .orElseThrow();

    assertThat(Reasons.sentence(error)).startsWith("Is a proved loss: 2.");
    List<Step> steps = Step.along(error.position(), error.refutation());
    assertThat(steps.get(steps.size() - 1).after().outcome().flatMap(Outcome::winner))
        .contains(error.side().opposite());
    assertThat(error.refutation()).hasSizeLessThanOrEqualTo(2 * error.after().score().value());
  }

  @Test
  void theFirstMoveOutOfTheBookIsNamed() {
    assertThat(Remarks.theory(review("a3", "e6"))).contains("White leaves theory with 1. a3.");
    assertThat(Remarks.theory(review("e3", "e6"))).contains("Black leaves theory with 1... e6.");
    assertThat(Remarks.theory(review("e3"))).isEmpty();
  }

  private static GameReview review(String... moves) {
    return review(BOOK, 1000, moves);
  }

  private static GameReview review(Book book, long nodes, String... moves) {
    Position end = START;
    for (String move : moves) {
      end = end.play(move);
    }
    Settings settings =
        new Settings(new Effort(0, nodes, 0, 1), Scale.PEOPLE, new ReviewBook(book), Set.of());
    try (Assessor assessor = new Assessor(Optional.empty())) {
      return new Reviewer(assessor, settings, Runnable::run).review(Game.leadingTo(end), () -> {});
    }
  }

  private static BookMove move(String san, Worth worth, int positions) {
    return new BookMove(START.parseMove(san), worth, positions);
  }

  private static Worth scored(int centipawns) {
    return new Worth(Score.centipawns(centipawns), new Wdl(500, 0, 500), false);
  }
}
