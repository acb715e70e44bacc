package org.thrice.book.grow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.Line;
import org.thrice.Move;
import org.thrice.Position;

class AnalystTest {
  private final Node start = new Node(Position.start());
  private final List<Move> moves = start.position.legalMoves();

  @Test
  void aSearchThatEndsOnABoundGivesThatAndNotTheRefutedScore() {
    int nodes =
        IntStream.iterate(2000, count -> count < 50_000, count -> count + 700)
            .filter(count -> search(count).bound() != Line.Bound.EXACT)
            .findFirst()
            .orElseThrow();
    try (Analyst analyst =
        new Analyst(new Budget(Limits.none().withNodes(nodes), nodes, 0, 1, 1, 1))) {
      ScoredMove stored = analyst.analyse(new Job(Job.Kind.FIRST_SEARCH, start, moves)).get(0);
      Line line = search(nodes);
      assertThat(stored.move()).isEqualTo(line.moves().get(0));
      assertThat(stored.worth().score()).isEqualTo(line.score());
      assertThat(stored.nodes()).isEqualTo(nodes);
    }
  }

  private Line search(int nodes) {
    try (Engine engine = new Engine()) {
      engine.setHash(1);
      return engine
          .search(start.position, Limits.none().withNodes(nodes).withMoves(moves))
          .bestLine();
    }
  }
}
