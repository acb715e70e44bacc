package org.thrice.book.grow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.thrice.Position;
import org.thrice.Score;
import org.thrice.Variant;
import org.thrice.book.Audit;
import org.thrice.book.BookMove;
import org.thrice.book.Worth;

class MinimaxTest {
  /** After Ra8+, Black has Kd7, Ke7 and Kf7. */
  private static final String ROOK_CHECK = "4k3/8/8/8/8/8/8/R3K3 w - - 3+3 0 1";

  @Test
  void eachSideTakesItsBestMove() {
    Sketch sketch = new Sketch().line("e4 e5", -90).line("e4 e6", -40).line("d4", 60);
    assertThat(sketch.moves("")).containsExactly("d4 cp 60", "e4 cp 40");
  }

  @Test
  void aTranspositionIsFoundAndCountedOnce() {
    Sketch sketch = new Sketch().line("e4 e6 Nc3 Nc6", -70).line("Nc3 e6 a3", 10);
    assertThat(sketch.moves("Nc3 e6")).containsExactly("e4 cp 70", "a3 cp 10");
    assertThat(sketch.book().size()).isEqualTo(6);
    assertThat(sketch.book().moves(Position.start()))
        .extracting(BookMove::positions)
        .containsExactly(3, 3);
  }

  @Test
  void otherCountersMakeAnotherPosition() {
    String checked = "e4 e6 d4 Bb4+ Bd2 Bf8 Bc1";
    Sketch sketch = new Sketch().line("e4 e6 d4 d5", -50).line(checked + " a6", 200);
    assertThat(sketch.moves("e4 e6 d4")).contains("d5 cp -50").doesNotContain("a6 cp 200");
    assertThat(sketch.moves(checked)).containsExactly("a6 cp 200");
  }

  @Test
  void aCircleThatNeitherSideWantsToLeaveIsADraw() {
    Sketch sketch = circle().line("e4", -30).line("Nf3 e5", -80);
    assertThat(sketch.moves("")).containsExactly("Nf3 cp 0", "e4 cp -30");
    assertThat(sketch.book().mainLine(Position.start())).hasSize(4);
  }

  @Test
  void theSideThatIsAheadLeavesACircle() {
    Sketch sketch = circle().line("e4", 50);
    assertThat(sketch.moves("")).containsExactly("e4 cp 50", "Nf3 cp 50");
  }

  @Test
  void aCircleDoesNotKeepAScoreThatWasRefuted() {
    Sketch sketch = circle().line("e4", 50);
    sketch.graph.minimax();
    assertThat(sketch.line("e4 e5", 20).moves("")).containsExactly("Nf3 cp 0", "e4 cp -20");
  }

  @Test
  void aMoveThatRepeatsAGamesPositionForTheThirdTimeDraws() {
    Sketch sketch = circle().line("e4", 50);
    assertThat(sketch.moves("Nf3 Nf6 Ng1")).containsExactly("Ng8 cp -50");
    assertThat(sketch.moves("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")).containsExactly("Ng8 cp 0");
  }

  @Test
  void aLossIsProvedOnlyWhenEveryMoveIs() {
    Sketch sketch = new Sketch(ROOK_CHECK);
    sketch.line("Ra8+ Kd7", Worth.provedIn(-2)).line("Ra8+ Ke7", Worth.provedIn(-3));
    assertThat(sketch.moves("")).containsExactly("Ra8+ mate 4");
    sketch.line("Ra8+ Kf7", Sketch.opinion(Score.mateIn(-2)));
    assertThat(sketch.moves("")).containsExactly("Ra8+ mate 3");
    sketch.line("Ra8+ Kf7", Worth.provedIn(-2));
    assertThat(sketch.moves("")).containsExactly("Ra8+ mate 4 proved");
  }

  @Test
  void oneMoveProvesAWinAndBeatsAFasterOpinion() {
    Sketch sketch = new Sketch().line("e4 d6 Bb5+", Worth.provedIn(6));
    sketch.line("e4 d6 Bc4", Sketch.opinion(Score.mateIn(4))).line("e4 e6", -300);
    assertThat(sketch.moves("e4")).containsExactly("e6 cp -300", "d6 mate -6 proved");
  }

  @Test
  void aProofStandsUntilTheNextPositionHasOneAsShort() {
    Sketch sketch = new Sketch(ROOK_CHECK).line("Ra8+", Worth.provedIn(6)).line("Ra8+ Kd7", -1500);
    assertThat(sketch.moves("")).containsExactly("Ra8+ mate 6 proved");
    assertThat(new Audit(sketch.book(), 1).minimaxFaults()).isEmpty();
    List.of("Kd7", "Ke7", "Kf7").forEach(move -> sketch.line("Ra8+ " + move, Worth.provedIn(-8)));
    assertThat(sketch.moves("")).containsExactly("Ra8+ mate 6 proved");
    List.of("Kd7", "Ke7", "Kf7").forEach(move -> sketch.line("Ra8+ " + move, Worth.provedIn(-2)));
    assertThat(sketch.moves("")).containsExactly("Ra8+ mate 3 proved");
  }

  @Test
  void theRootsDoNotDependOnTheOrderInWhichPositionsEntered() {
    Graph graph = new Sketch(Position.fromFen(ROOK_CHECK).play("Ra8+").fen()).line("Kd7", 0).graph;
    graph.merge(new Sketch(ROOK_CHECK).line("Ra8+", 0).graph);
    graph.merge(new Sketch(Position.start().play("Nf3").fen()).line("Nf6", 0).graph);
    graph.merge(circle().graph);
    assertThat(graph.book().roots())
        .containsExactly(Position.start(), Position.fromFen(ROOK_CHECK));
  }

  @Test
  void otherVariantsAndLateClocksAreOutsideTheBook() {
    var book = new Sketch().line("e4", 50).book();
    String late = Position.start().fen().replace(" 0 1", " 98 60");
    assertThat(book.moves(Position.fromFen(late))).isEmpty();
    assertThat(book.moves(Position.start(Variant.CHESS))).isEmpty();
    assertThat(book.moves(Position.start(Variant.FIVE_CHECK))).isEmpty();
  }

  private static Sketch circle() {
    return new Sketch().line("Nf3 Nf6 Ng1 Ng8", 999);
  }
}
