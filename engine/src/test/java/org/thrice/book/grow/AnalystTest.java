package org.thrice.book.grow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.Line;
import org.thrice.Position;

class AnalystTest {
  private static final int NODES = 3000;

  @Test
  void aSearchThatEndsOnABoundGivesThatAndNotTheRefutedScore() {
    Position position =
        successors(Position.start())
            .flatMap(AnalystTest::successors)
            .filter(candidate -> search(candidate).bound() != Line.Bound.EXACT)
            .findFirst()
            .orElseThrow();
    try (Analyst analyst =
        new Analyst(new Budget(Limits.none().withNodes(NODES), NODES, 0, 1, 1, 1))) {
      Node node = new Node(position);
      Job job = new Job(Job.Kind.FIRST_SEARCH, node, position.legalMoves());
      ScoredMove stored = analyst.analyse(job).get(0);
      Line line = search(node.position);
      assertThat(stored.move()).isEqualTo(line.moves().get(0));
      assertThat(stored.worth().score()).isEqualTo(line.score());
      assertThat(stored.nodes()).isEqualTo(NODES);
    }
  }

  private static Stream<Position> successors(Position position) {
    return position.legalMoves().stream().map(position::play);
  }

  private static Line search(Position position) {
    try (Engine engine = new Engine()) {
      engine.setHash(1);
      Limits limits = Limits.none().withNodes(NODES).withMoves(position.legalMoves());
      return engine.search(position, limits).bestLine();
    }
  }
}
