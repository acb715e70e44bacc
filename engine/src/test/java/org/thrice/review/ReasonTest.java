package org.thrice.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Score;
import org.thrice.Wdl;
import org.thrice.analysis.Assessment;
import org.thrice.analysis.Assessor;
import org.thrice.analysis.Effort;
import org.thrice.game.Game;
import org.thrice.report.Reasons;
import org.thrice.review.Reason.Kind;

class ReasonTest {
  /** For each kind: the opening, the move with its refutation, the better line, the sentence. */
  private static final String EXAMPLES =
      """
      MISSED_WIN | e4 e6 d4 Bb4 c3 Bxc3 Nxc3 | a6 a3 | Qh4 a3 Qxf2 | Misses a win in 2.
      PROVED_LOSS | e4 e6 d4 Bb4 c3 Bxc3 | Nxc3 Qh4 a3 Qxf2 | bxc3 Nf6 \
      | Is a proved loss: 4... Qh4 wins by force.
      ALLOWED_WIN | e4 e6 d4 Bb4 c3 Bxc3 | Nxc3 Qh4 a3 Qxf2 | bxc3 Nf6 \
      | Allows a win in 2, starting with 4... Qh4.
      FORK | e4 e5 Nc3 Qh4 Nd5 | a6 Nxc7 Kd8 Nxa8 b6 | Qd8 Nf3 \
      | Loses the rook to a fork with check: 4. Nxc7+ Kd8 5. Nxa8.
      EMPTY_CHECK | e4 e5 Bc4 Nc6 | Bxf7 Kxf7 Nf3 Nf6 | Nf3 Nf6 \
      | Spends a bishop (for a pawn) on a check that leads nowhere: 3... Kxf7.
      OPENED_LINE | e4 e6 | d4 Bb4 c3 Be7 | Nf3 Nc6 | Opens the diagonal to the king: 2... Bb4+.
      IGNORED_THREAT | e4 e5 Nf3 | a6 Nxe5 Nf6 | Nc6 Nc3 \
      | Ignores the threat of 3. Nxe5, which takes the pawn.
      LOST_MATERIAL | e4 e5 Nf3 Nc6 | Ng5 Qxg5 Nc3 | Nc3 Nf6 | Loses a knight: 3... Qxg5.
      MISSED_MATERIAL | e4 e5 Nf3 Nc6 Ng5 | a6 Nf3 | Qxg5 Nc3 \
      | Misses the chance to win a knight: 3... Qxg5.
      FREE_CHECK | e4 e5 | Ke2 Qh4 a3 Qh5 Nf3 Nc6 | Nf3 Nc6 \
      | Allows a check that costs Black nothing: 2... Qh4 3. a3 Qh5+.
      SACRIFICE | e4 e5 Nf3 Bc5 | a3 Bxf2 Kxf2 Nf6 Nc3 | d4 exd4 Nxd4 Nf6 \
      | Lets Black land a check by sacrificing a bishop (for a pawn): 3... Bxf2+ 4. Kxf2.
      MISSED_CHECK | e4 d6 | a3 Nf6 | Bb5 c6 Be2 | Misses the chance to land a check: 2. Bb5+.
      ALLOWED_ATTACK | d4 Nf6 | a4 e6 Nf3 | Nf3 Nc6 \
      | Lets Black build an attack: 2... e6 threatens Bb4+.
      KING_WALK | e4 e5 | Ke2 Nc6 | Nf3 Nc6 \
      | Gives up castling, when the king could have stayed at home.
      WEAKENED_KING | e4 e5 | f3 Nc6 | Nf3 Nc6 | Weakens the king: the pawn on f2 was its cover.
      MISSED_ATTACK | Nf3 d5 | a3 Nf6 | e3 Nf6 | Misses the chance to attack: 2. e3 threatens Bb5+.
      LOST_TIME | e4 | Nf6 e5 Ng8 | Nc6 Nf3 | Loses time: 2. e5 drives the knight away.
      BAD_EXCHANGE | e4 e5 Nf3 Nc6 Bb5 a6 | Bxc6 dxc6 a3 | Ba4 Nf6 \
      | Starts an exchange that helps Black: 4... dxc6.
      SLOW_DEVELOPMENT | e3 e6 | a3 Nf6 | Nf3 Nf6 \
      | Neglects development: 2. Nf3 would bring the knight into play.
      LOST_CENTRE | e3 e6 | a3 Nf6 | e4 Nf6 | Neglects the centre, where 2. e4 would put a pawn.
      KING_PRESSURE | e4 e5 Nf3 Nf6 | a3 Ng4 b3 | h3 Nc6 \
      | Lets Black close in on the king: 3... Ng4 aims at f2.
      MISSED_PRESSURE | e4 e5 Nf3 Nc6 | a3 Nf6 | Ng5 Nh6 \
      | Misses the chance to close in on the king: 3. Ng5 aims at f7.
      MISSED_FILE | e4 e6 d4 d5 exd5 exd5 Nf3 Nf6 Bd3 Bd6 O-O O-O | a3 a6 | Re1 a6 \
      | Leaves a rook idle: 7. Re1 takes the e-file.
      OTHER | e3 e6 | a3 Nf6 | h3 Nf6 \
      | Gives Black an easier game, though no short tactic shows why.
      """;

  @ParameterizedTest
  @EnumSource
  void eachKindOfClaimIsFoundAndHoldsOnTheBoard(Kind kind) {
    String row = EXAMPLES.lines().filter(each -> each.startsWith(kind + " ")).findAny().get();
    String[] fields = row.split(" \\| ", -1);
    ReviewedMove error = error(kind, fields[1], fields[2], fields[3]);
    assertThat(error.reason().orElseThrow().kind()).isEqualTo(kind);
    assertThat(Reasons.sentence(error)).isEqualTo(fields[4]);
    Replay.verify(error);
  }

  @Test
  void aFreeCheckWhosePieceIsTakenIsShownUntilItIsMadeUpFor() {
    String opening = "e4 e6 Nc3 Bc5 d4 Bb6 Nf3 Nf6 e5 Nd5 Ne4 Ba5 Bd2 Bxd2 Qxd2";
    assertThat(Reasons.sentence(error(Kind.OTHER, opening, "O-O Nf6 Nxf6 exf6 g6", "Nc6 a3")))
        .isEqualTo("Allows a check that costs White nothing: 9. Nf6+ Nxf6 10. exf6.");
  }

  @Test
  void aLineIsQuotedUntilItsPriceIsPaid() {
    String played = "a3 Bxf2 Kxf2 Nxe4 Kg1 Nxd2 Qxd2 h6";

    assertThat(
            Reasons.sentence(error(Kind.OTHER, "e4 e5 Nf3 Bc5 h3 Nf6", played, "d4 exd4 Nxd4 h6")))
        .endsWith("(for three pawns): 4... Bxf2+ 5. Kxf2 Nxe4+ 6. Kg1 Nxd2 7. Qxd2.");
  }

  @Test
  void aCheckIsCalledASacrificeOnlyIfItsPieceIsTaken() {
    assertThat(Reasons.sentence(error(Kind.OTHER, "d4 e5", "dxe5 Nc6 a4 Bb4 c3 Be7", "c3 Nf6")))
        .isEqualTo("Allows a check that is worth more to Black than a pawn: 2... Nc6 3. a4 Bb4+.");
  }

  @Test
  void aPieceThatIsOfferedLaterInALineIsNotClaimedAsWon() {
    ReviewedMove error = error(Kind.OTHER, "Nf3 Nc6", "a3 a6", "h3 a6 b3 Nd4 Nxd4 h6");
    assertThat(error.reason().orElseThrow().kind()).isNotEqualTo(Kind.MISSED_MATERIAL);
  }

  @Test
  void everyClaimAboutRandomGamesHoldsOnTheBoard() {
    Random random = new Random(1);
    Settings settings =
        new Settings(new Effort(0, 500, 0, 1), Scale.ENGINE, step -> Theory.UNKNOWN, Set.of());
    try (Assessor assessor = new Assessor(Optional.empty())) {
      Reviewer reviewer = new Reviewer(assessor, settings, Runnable::run);
      for (int game = 0; game < 8; game++) {
        assertThat(reviewer.review(randomGame(random), () -> {}).moves())
            .filteredOn(ReviewedMove::isError)
            .isNotEmpty()
            .allSatisfy(Replay::verify)
            .allSatisfy(error -> assertThat(Reasons.sentence(error)).doesNotContain("  ", " :"));
      }
    }
  }

  private static Game randomGame(Random random) {
    Position position = Position.start();
    while (position.outcome().isEmpty() && position.moveNumber() < 16) {
      List<Move> moves = position.legalMoves();
      position = position.play(moves.get(random.nextInt(moves.size())));
    }
    return Game.leadingTo(position);
  }

  private static ReviewedMove error(Kind kind, String opening, String played, String better) {
    Position position = Position.start();
    for (String move : opening.split(" ", -1)) {
      position = position.play(move);
    }
    boolean loses = kind == Kind.ALLOWED_WIN || kind == Kind.PROVED_LOSS;
    Score best = kind == Kind.MISSED_WIN ? Score.mateIn(2) : Score.centipawns(0);
    Score worse = loses ? Score.mateIn(-2) : Score.centipawns(-900);
    List<Move> line = ReviewedMoveTest.line(position, played);
    return new ReviewedMove(
        line.get(0),
        new Assessment(
            position, best, new Wdl(500, 0, 500), ReviewedMoveTest.line(position, better)),
        new Assessment(position, worse, new Wdl(0, 0, 1000), line).next(),
        Scale.PEOPLE,
        kind == Kind.PROVED_LOSS ? Theory.Standing.PROVED_LOSS : Theory.Standing.UNKNOWN,
        List.of());
  }
}
