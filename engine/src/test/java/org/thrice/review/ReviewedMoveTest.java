package org.thrice.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Score;
import org.thrice.Side;
import org.thrice.Solver;
import org.thrice.Wdl;
import org.thrice.analysis.Assessment;
import org.thrice.analysis.ForcedWins;

/** White has played 2. d4 where 2. Nf3 was best; scores are given from White's side. */
class ReviewedMoveTest {
  private static final Position BEFORE = Position.start().play("e4").play("e6");
  private static final Move PLAYED = BEFORE.parseMove("d4");
  private static final Position AFTER = BEFORE.play(PLAYED);
  private static final String QUIET_LINE = "Nf3 Nc6 Be2 a6 O-O a5";

  @ParameterizedTest
  @CsvSource({
    "600, 100.0,",
    "700, 100.0,",
    "560, 84.5,",
    "540, 77.3, INACCURACY",
    "490, 61.7, MISTAKE",
    "440, 49.2, BLUNDER",
    "0, 5.4, BLUNDER"
  })
  void aFallInChancesIsJudgedAsOnLichess(int permilleAfter, double accuracy, Judgement judgement) {
    ReviewedMove move =
        played(chances(BEFORE, 600, QUIET_LINE), chances(AFTER, permilleAfter, "a6"));
    assertThat(move.accuracy()).isCloseTo(accuracy, within(0.1));
    assertThat(move.judgement().orElse(null)).isEqualTo(judgement);
  }

  @ParameterizedTest
  @CsvSource({"100, BLUNDER", "800, MISTAKE", "1200, INACCURACY"})
  void aForcedWinMattersLessInADecidedGame(int centipawns, Judgement judgement) {
    ReviewedMove missed =
        played(Assessment.ofForced(BEFORE, 3, line(BEFORE, "Nf3")), scored(AFTER, -centipawns));
    ReviewedMove allowed =
        played(scored(BEFORE, -centipawns), Assessment.ofForced(AFTER, 3, line(AFTER, "a6")));
    assertThat(List.of(missed.missedWin(), missed.allowedWin())).containsExactly(true, false);
    assertThat(List.of(allowed.missedWin(), allowed.allowedWin())).containsExactly(false, true);
    assertThat(missed.judgement()).contains(judgement);
    assertThat(allowed.judgement()).contains(judgement);
  }

  @Test
  void aSlowerWinAndTheEnginesOwnChoiceAreNoErrors() {
    Assessment slower = Assessment.ofForced(AFTER, -5, line(AFTER, "a6"));
    assertThat(played(Assessment.ofForced(BEFORE, 3, line(BEFORE, "Nf3")), slower).judgement())
        .isEmpty();
    assertThat(played(chances(BEFORE, 900, "d4"), chances(AFTER, 100, "a6")).judgement()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "300, Nf3 Nc6 Be2 a6, Bb4+ c3, true",
    "300, Nf3 Nc6 Be2 a6, a6 a3 a5, false",
    "300, Nf3 Bc5 Be2 Bxf2+, Bb4+ c3, false",
    "590, Nf3 Nc6 Be2 a6, Bb4+ c3, false"
  })
  void anErrorCostsACheckIfTheBestMoveGaveNone(
      int permille, String best, String reply, boolean cost) {
    ReviewedMove move = played(chances(BEFORE, 600, best), chances(AFTER, permille, reply));
    assertThat(move.costCheck()).isEqualTo(cost);
  }

  @ParameterizedTest
  @CsvSource({"0, 50", "500, 56.8", "1500, 69.5", "-1500, 30.5", "9000, 90"})
  void peopleScoreLessFromALeadThanEnginesDo(int centipawns, double chances) {
    assertThat(Scale.PEOPLE.chances(scored(BEFORE, centipawns), Side.WHITE))
        .isCloseTo(chances, within(0.5));
  }

  @Test
  void aGamesAccuracyWeighsTheMovesAtWhichItSwung() {
    ReviewedMove quiet = played(chances(BEFORE, 600, QUIET_LINE), chances(AFTER, 600, "a6"));
    ReviewedMove blunder = played(chances(BEFORE, 600, QUIET_LINE), chances(AFTER, 0, "a6"));
    double weighted = (0.5 * 100 + 12 * 5.4) / 12.5;
    double harmonic = 2 / (1 / 100.0 + 1 / 5.4);
    assertThat(Accuracy.ofGame(List.of(quiet, blunder), Side.WHITE))
        .hasValueCloseTo((weighted + harmonic) / 2, within(0.1));
  }

  @Test
  void theSolverTurnsOneSidedScoresIntoForcedWinsAndLosses() {
    ForcedWins wins = new ForcedWins(new Solver(), 100_000);
    Position lost = Position.fromFen("r2q1r1k/pp4p1/2nbB1Qp/8/8/7P/PPPP1PP1/R1B4K b - - 2+3 1 16");
    assertThat(wins.sharpen(scored(lost, -900)).score()).isEqualTo(Score.mateIn(-2));
    assertThat(wins.sharpen(scored(lost.play("a6"), 900)).score()).isEqualTo(Score.mateIn(2));
    assertThat(wins.sharpen(scored(BEFORE, -900)).score()).isEqualTo(Score.centipawns(-900));
  }

  @Test
  void aShortWinIsFoundWhateverTheSearchThinks() {
    Position won = Position.fromFen("r2q1r1k/1p4p1/p1nbB1Qp/8/8/7P/PPPP1PP1/R1B4K w - - 2+3 0 17");

    assertThat(new ForcedWins(new Solver(), 1).sharpen(scored(won, -900)).score())
        .isEqualTo(Score.mateIn(2));
  }

  private static ReviewedMove played(Assessment before, Assessment after) {
    return new ReviewedMove(PLAYED, before, after, Scale.ENGINE);
  }

  private static Assessment chances(Position position, int whitePermille, String line) {
    Wdl white = new Wdl(whitePermille, 0, 1000 - whitePermille);
    Wdl wdl = position.sideToMove() == Side.WHITE ? white : white.negate();
    return new Assessment(position, Score.centipawns(0), wdl, line(position, line));
  }

  /** Takes the score of the side to move. */
  private static Assessment scored(Position position, int centipawns) {
    List<Move> anyMove = position.legalMoves().subList(0, 1);
    int win = (int) (1000 / (1 + Math.exp(-0.00368208 * centipawns)));
    return new Assessment(
        position, Score.centipawns(centipawns), new Wdl(win, 0, 1000 - win), anyMove);
  }

  static List<Move> line(Position start, String moves) {
    List<Move> line = new ArrayList<>();
    Position position = start;
    for (String move : moves.split(" ", -1)) {
      line.add(position.parseMove(move));
      position = position.play(move);
    }
    return line;
  }
}
