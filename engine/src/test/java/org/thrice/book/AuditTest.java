package org.thrice.book;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.thrice.Position;
import org.thrice.Score;
import org.thrice.book.grow.Sketch;

class AuditTest {
  private static final String TRAP = "e4 e6 d4 Bb4+ c3 Bxc3+ Nxc3";

  @Test
  void theBuiltInBookHoldsTheMinimaxRuleEverywhere() throws IOException {
    Book book = Book.builtIn();
    Audit audit = new Audit(book, 1);
    assertThat(book.roots()).containsExactly(Position.start());
    assertThat(audit.positions()).hasSize(book.size());
    assertThat(audit.minimaxFaults()).isEmpty();
    assertThat(PackedBook.bytes(book)).hasSizeLessThan(2_000_000);
  }

  @Test
  void theSolverConfirmsProofsOfTheBuiltInBook() {
    Audit audit = new Audit(Book.builtIn(), 100_000_000);
    assertThat(audit.proved(1).subList(0, 5)).allMatch(audit::confirms);
  }

  @Test
  void aScoreThatWasNotBackedUpIsAFault() {
    Position start = Position.start();
    Position next = start.play("e4");
    Book book = Book.of(List.of(start), Map.of(start, only(start, "e4"), next, only(next, "e6")));
    assertThat(new Audit(book, 1).minimaxFaults()).containsExactly(start);
  }

  @Test
  void aTrueProofIsConfirmedAndAFalseOneIsNot() {
    Sketch sketch = new Sketch().line(TRAP + " Qh4", Worth.provedIn(2));
    Audit audit = new Audit(sketch.line("d4 d5", Worth.provedIn(2)).book(), 100_000);
    assertThat(audit.confirms(sketch.after(TRAP))).isTrue();
    assertThat(audit.confirms(sketch.after("d4"))).isFalse();
  }

  private static List<BookMove> only(Position position, String move) {
    return List.of(new BookMove(position.parseMove(move), Sketch.opinion(Score.centipawns(9)), 1));
  }
}
