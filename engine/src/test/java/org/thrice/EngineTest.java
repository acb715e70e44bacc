package org.thrice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.thrice.RulesTest.after;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineTest {
  private static final Limits SHALLOW = Limits.none().withDepth(6);

  private final Engine engine = new Engine();

  @AfterEach
  void close() {
    engine.close();
  }

  @ParameterizedTest
  @CsvSource({
    "4k3/8/8/8/8/8/8/3QK3 w - - 1+3 0 1, d1d8 d1d7 d1h5 d1a4 d1e2",
    "4k3/8/8/8/8/8/8/3QK3 w - - 1+3 99 80, d1d8 d1d7 d1h5 d1a4 d1e2",
    "4k3/8/8/8/4N3/8/8/4K3 w - - 1+3 0 1, e4d6 e4f6",
    "5k2/8/8/8/8/8/8/4K2R w K - 1+3 0 1, e1g1 h1f1 h1h8",
  })
  void theThirdCheckIsMateInOneAtEveryLevel(String fen, String winners) {
    for (int level : new int[] {20, 0, 0, 0, 10}) {
      engine.setSkillLevel(level);
      Line line = engine.search(Position.fromFen(fen), SHALLOW).bestLine();
      assertThat(line.score()).isEqualTo(Score.mateIn(1));
      assertThat(line.moves()).hasSize(1);
      assertThat(winners).contains(line.moves().get(0).uci());
    }
  }

  @Test
  void aLineThatEndsInStalemateIsACertainDraw() {
    Position position = Position.fromFen("k7/P7/2K5/8/8/8/8/8 w - - 3+3 0 1");
    Limits stalemating = SHALLOW.withMoves(List.of(position.parseMove("Kb6")));
    assertThat(engine.search(position, stalemating).bestLine().wdl())
        .isEqualTo(new Wdl(0, 1000, 0));
  }

  @Test
  void aQuietMoveThatForcesTheThirdCheckIsFound() {
    Position position = after(Position.start(), "e2e4 e7e6 d2d4 f8b4 c2c3 b4c3 b1c3");
    assertThat(position.fen()).contains(" 3+1 ");
    Line line = engine.search(position, SHALLOW).bestLine();
    assertThat(line.score()).isEqualTo(Score.mateIn(2));
    assertThat(line.moves()).hasSize(3).startsWith(position.parseMove("d8h4"));
    assertThat(engine.search(position.play("d8h4"), SHALLOW).bestLine().score())
        .isEqualTo(Score.mateIn(-1));
  }

  @Test
  void aFinishedGameHasAScoreAndNoMove() {
    SearchResult lost =
        engine.search(Position.fromFen("3Qk3/8/8/8/8/8/8/4K3 b - - 0+3 1 1"), SHALLOW);
    assertThat(lost.bestMove()).isEmpty();
    assertThat(lost.bestLine().score()).isEqualTo(Score.mateIn(0));
  }

  @Test
  void bareKingsAreADrawWithAMove() {
    SearchResult drawn = engine.search(Position.fromFen("4k3/8/8/8/8/8/8/4K3 w - - 1+1"), SHALLOW);
    assertThat(drawn.bestMove()).isPresent();
    assertThat(drawn.bestLine().score()).isEqualTo(Score.centipawns(0));
    assertThat(drawn.bestLine().wdl()).isEqualTo(new Wdl(0, 1000, 0));
  }

  @Test
  void neitherWarmingUpNorAnEarlierGameChangesAResult() {
    Limits limits = Limits.none().withNodes(20_000);
    SearchResult first = engine.search(Position.start(), limits);
    try (Engine other = new Engine()) {
      other.warmUp(Variant.THREE_CHECK, new Signal());
      assertThat(other.search(Position.start(), limits).lines()).isEqualTo(first.lines());
      other.search(Position.start(Variant.CHESS).play("e4"), limits);
      other.search(Position.start().play("d4"), limits);
      other.newGame();
      assertThat(other.search(Position.start(), limits).lines()).isEqualTo(first.lines());
    }
    assertThat(first.nodes()).isBetween(20_000L, 20_020L);
  }

  @Test
  void severalLinesAreDistinctAndSorted() {
    engine.setThreads(2);
    List<Line> lines = engine.search(Position.start(), SHALLOW.withLines(500)).lines();
    assertThat(lines.stream().map(line -> line.moves().get(0))).hasSize(20).doesNotHaveDuplicates();
    assertThat(lines.stream().map(line -> -line.score().value()).toList()).isSorted();
  }

  @Test
  void aSignalStopsASearchFromItsListener() {
    Signal signal = new Signal();
    SearchResult result =
        engine.search(Position.start(), Limits.none(), signal, step -> signal.stop());
    assertThat(result.bestMove()).isPresent();
    assertThat(result.nodes()).isLessThan(2000);
  }

  @Test
  void openingVarietyPlaysDifferentMoves() {
    engine.setOpeningVariety(true);
    Set<Position> reached = new HashSet<>();
    for (int game = 0; game < 10; game++) {
      engine.newGame();
      Position position = Position.start();
      for (int ply = 0; ply < 8; ply++) {
        position = position.play(engine.search(position, SHALLOW).bestMove().orElseThrow());
      }
      reached.add(position);
    }
    assertThat(reached).hasSizeGreaterThan(1);
  }

  @Test
  void aHashThatCannotBeHadKeepsTheOldTable() {
    engine.search(Position.start(), SHALLOW);
    assertThatThrownBy(() -> engine.setHash(30_000_000))
        .isInstanceOf(EngineSetupException.class)
        .hasMessageContaining("stays at 16 MB");
    try (Engine undisturbed = new Engine()) {
      long cold = undisturbed.search(Position.start(), SHALLOW).nodes();
      assertThat(engine.search(Position.start(), SHALLOW).nodes())
          .isEqualTo(undisturbed.search(Position.start(), SHALLOW).nodes())
          .isNotEqualTo(cold);
    }
  }
}
