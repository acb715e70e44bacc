package org.thrice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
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
import org.thrice.review.Reviewer;
import org.thrice.review.Scale;
import org.thrice.review.Settings;

/** The book of these tests has scores that no search would find. */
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
  void aProvedLossIsNamed() {
    assertThat(Reasons.sentence(review("f3").moves().get(0))).startsWith("Is a proved loss: 1...");
  }

  @Test
  void theFirstMoveOutOfTheBookIsNamed() {
    assertThat(Remarks.theory(review("a3", "e6"))).contains("White leaves theory with 1. a3.");
    assertThat(Remarks.theory(review("e3", "e6"))).contains("Black leaves theory with 1... e6.");
    assertThat(Remarks.theory(review("e3"))).isEmpty();
  }

  private static GameReview review(String... moves) {
    Position end = START;
    for (String move : moves) {
      end = end.play(move);
    }
    Settings settings =
        new Settings(new Effort(0, 1000, 0, 1), Scale.PEOPLE, new ReviewBook(BOOK), Set.of());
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
