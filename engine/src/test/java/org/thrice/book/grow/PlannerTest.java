package org.thrice.book.grow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.thrice.Limits;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.book.Popularity;
import org.thrice.book.Worth;
import org.thrice.game.Game;

class PlannerTest {
  private static final long PROOF_NODES = 1000;

  private final Sketch sketch =
      new Sketch().line("e4 e6", -100).line("e4 e5 Nf3", 300).line("d4", 60).line("a3", -200);
  private final Popularity people = new Popularity();
  private int thorough;
  private int mainLine;
  private int proofs;
  private int room = 20;

  @Test
  void theBestLineComesFirstAndAPoorMoveLast() {
    assertThat(planned(0)).isEqualTo(keys("e4 e6", "d4", "e4 e5 Nf3", "a3"));
  }

  @Test
  void aPoorMoveThatPeoplePlayIsAnsweredSooner() {
    play("a3", 100);
    assertThat(planned(0)).startsWith(sketch.after("a3").key());
  }

  @Test
  void oneGameDoesNotMakeAMoveCertain() {
    play("a3", 1);
    assertThat(planned(0)).startsWith(sketch.after("e4 e6").key());
  }

  @Test
  void peopleAreFollowedNoFurtherThanAsked() {
    play("e4 e6", 100);
    Node node = new Node(sketch.after("e4"));
    Move reply = node.position.parseMove("e6");
    assertThat(new OpponentModel(people, Position.start(), 2, 0, 0).chance(node, reply))
        .isGreaterThan(0.9);
    assertThat(new OpponentModel(people, Position.start(), 1, 0, 0).chance(node, reply)).isZero();
  }

  @Test
  void aFullBookHasItsDecidedPositionsProvedTheMostPopularFirstAndEachOnce() {
    sketch.line("e4 d6 Bb5+", 1500).line("e4 f6 Qh5+", 1200).line("e4 d5 Bb5+", 1100);
    play("e4 d5", 1);
    room = 0;
    proofs = 2;
    assertThat(planned(0)).isEqualTo(keys("e4 d5", "e4 d6"));
    plan(0).get(0).node().proofNodes = PROOF_NODES;
    assertThat(planned(0)).isEqualTo(keys("e4 d6"));
  }

  @Test
  void aLostPositionIsTriedOnlyWhenItsChildrenAreProved() {
    sketch.line("e4 d6 a3", 0).line("e4 d6 Bb5+ c6 Bxc6+", 1500).line("e4 d6 Bb5+ Bd7", -1600);
    room = 0;
    proofs = 9;
    assertThat(planned(0)).isEqualTo(keys("e4 d6", "e4 d6 Bb5+ c6"));
    sketch.line("e4 d6 Bb5+ c6 Bxc6+", Worth.provedIn(5));
    Job job = plan(0).get(1);
    assertThat(job.kind()).isEqualTo(Job.Kind.PROVE_LOSS);
    assertThat(job.moves())
        .map(job.node().position::san)
        .startsWith("Bd7")
        .containsExactlyInAnyOrder("Bd7", "Nd7", "Qd7", "Nc6");
  }

  @Test
  void peoplesPositionsEnterTheBookThoughNoSearchChoseThem() {
    List.of("h4", "h4", "e4 f6").forEach(line -> people.add(Game.leadingTo(sketch.after(line))));
    assertThat(planned(100).subList(0, 2)).isEqualTo(keys("h4", "e4 f6"));
  }

  @Test
  void aThoroughPositionGetsEveryLegalMove() {
    thorough = 1;
    assertThat(planned(100)).containsAll(keys("Na3", "Nh3", "f3", "g4", "h4"));
  }

  @Test
  void aFullBookGrowsOnlyAlongAMainLineThatIsTooShort() {
    room = 0;
    mainLine = 2;
    assertThat(planned(0)).isEmpty();
    mainLine = 3;
    assertThat(planned(0)).isEqualTo(keys("e4 e6"));
  }

  @Test
  void whatIsProvedIsNotExtended() {
    sketch.line("e4 e5 Nf3", Worth.provedIn(9)).line("a3", Worth.provedIn(-9));
    assertThat(planned(0)).isEqualTo(keys("e4 e6", "d4"));
  }

  @Test
  void aPositionWhoseLeafEnteredTheBookIsSearchedAgainWithoutIt() {
    sketch.line("e4 e6 Nc3", 100);
    Position position = sketch.after("e4");
    List<Job> jobs = plan(0);
    assertThat(jobs).extracting(job -> job.node().key()).containsExactly(position.key());
    assertThat(jobs.get(0).moves()).hasSize(18).doesNotContain(position.parseMove("e6"));
  }

  private void play(String line, int games) {
    for (int game = 0; game < games; game++) {
      people.add(Game.leadingTo(sketch.after(line)));
    }
  }

  private List<Job> plan(int peoplePercent) {
    OpponentModel opponents =
        new OpponentModel(people, Position.start(), 10, peoplePercent, thorough);
    Target target =
        new Target(Position.start(), 100, mainLine, 20, opponents, new Partition(1, key -> true));
    Budget budget = new Budget(Limits.none(), 1, proofs, PROOF_NODES, 4, 1);
    return new Planner(sketch.graph, target, budget).plan(Set.of(), room);
  }

  private List<Long> planned(int peoplePercent) {
    return plan(peoplePercent).stream().map(job -> job.node().key()).toList();
  }

  private List<Long> keys(String... lines) {
    return List.of(lines).stream().map(line -> sketch.after(line).key()).toList();
  }
}
