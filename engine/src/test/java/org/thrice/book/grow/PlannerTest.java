package org.thrice.book.grow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.thrice.Position;
import org.thrice.book.Popularity;
import org.thrice.book.Worth;
import org.thrice.game.Game;

class PlannerTest {
  private final Sketch sketch =
      new Sketch().line("e4 e6", -100).line("e4 e5 Nf3", 300).line("d4", 60).line("a3", -200);
  private final Popularity people = new Popularity();
  private int thorough;
  private int mainLine;
  private int room = 20;

  @Test
  void theBestLineComesFirstAndAPoorMoveLast() {
    assertThat(planned(0)).isEqualTo(keys("e4 e6", "d4", "e4 e5 Nf3", "a3"));
  }

  @Test
  void aPoorMoveThatPeoplePlayIsAnsweredSooner() {
    people.add(Game.leadingTo(sketch.after("a3")));
    assertThat(planned(0)).startsWith(sketch.after("a3").key());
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

  private List<Job> plan(int peoplePercent) {
    Audience audience = new Audience(people, 10, peoplePercent, thorough);
    Aim aim = new Aim(Position.start(), 100, mainLine, 20, audience, new Share(1, 1));
    return new Planner(sketch.graph, aim).plan(Set.of(), room);
  }

  private List<Long> planned(int peoplePercent) {
    return plan(peoplePercent).stream().map(job -> job.node().key()).toList();
  }

  private List<Long> keys(String... lines) {
    return List.of(lines).stream().map(line -> sketch.after(line).key()).toList();
  }
}
