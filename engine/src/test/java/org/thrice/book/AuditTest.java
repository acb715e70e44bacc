package org.thrice.book;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.thrice.Position;
import org.thrice.Score;
import org.thrice.book.grow.Sketch;
import org.thrice.game.Game;

class AuditTest {
  private static final String TRAP = "e4 e6 d4 Bb4+ c3 Bxc3+ Nxc3";

  @Test
  void theBuiltInBookHoldsTheMinimaxRuleEverywhere() {
    Book book = Book.builtIn();
    Audit audit = new Audit(book, 1);
    assertThat(book.roots()).containsExactly(Position.start());
    assertThat(audit.positions()).hasSize(book.size());
    assertThat(audit.minimaxFaults()).isEmpty();
    assertThat(audit.positions()).noneMatch(book::isUnfinished);
    assertThat(book.provenance().leastNodes()).isGreaterThanOrEqualTo(1_000_000);
    assertThat(book.size()).isGreaterThanOrEqualTo(20_000);
    assertThat(book.mainLine(Position.start())).hasSizeGreaterThanOrEqualTo(20);
    assertThat(PackedBook.bytes(book)).hasSizeLessThan(2_000_000);
  }

  @Test
  void theSolverConfirmsProofsOfTheBuiltInBook() {
    Audit audit = new Audit(Book.builtIn(), 100_000_000);
    assertThat(audit.proved(1).subList(0, 5)).allMatch(audit::confirms);
    assertThat(audit.losingMoves(1).subList(0, 5)).allMatch(audit::confirms);
  }

  @Test
  void aScoreThatWasNotBackedUpIsAFault() {
    Position start = Position.start();
    Position next = start.play("e4");
    Book book =
        Book.of(
            List.of(start),
            Map.of(start, only(start, "e4"), next, only(next, "e6")),
            new Provenance(List.of(), 1));
    assertThat(new Audit(book, 1).minimaxFaults()).containsExactly(start);
  }

  @Test
  void aTrueProofIsConfirmedAndAFalseOneIsNot() {
    Sketch sketch = new Sketch().line(TRAP + " Qh4", Worth.provedIn(2));
    Audit audit = new Audit(sketch.line("d4 d5", Worth.provedIn(2)).book(), 100_000);
    assertThat(audit.confirms(sketch.after(TRAP))).isTrue();
    assertThat(audit.confirms(sketch.after("d4"))).isFalse();
  }

  @Test
  void aWonPositionIsNotConfirmedByAMoveThatDoesNotWin() {
    Sketch sketch = new Sketch().line(TRAP + " a6", Worth.provedIn(2));
    assertThat(new Audit(sketch.book(), 100_000).confirms(sketch.after(TRAP))).isFalse();
  }

  @Test
  void theLosingMovesOfUnprovedPositionsAreCheckedToo() {
    Sketch sketch = new Sketch().line(TRAP, Worth.provedIn(-2)).line("a3", Worth.provedIn(-2));
    Audit audit = new Audit(sketch.line("d4", 0).book(), 100_000);
    assertThat(audit.losingMoves(1))
        .hasSize(2)
        .filteredOn(audit::confirms)
        .map(claim -> claim.move().move().uci())
        .containsExactly("b1c3");
  }

  @Test
  void aTrapIsRefutedToTheEndThoughTheBookHasNoLine() {
    Sketch sketch = new Sketch().line(TRAP, Worth.provedIn(-2));
    Popularity people = new Popularity();
    people.add(Game.leadingTo(sketch.after(TRAP)));
    List<Trap> traps = Trap.common(sketch.book(), people, Position.start(), 10, 1);
    assertThat(traps.get(0).refutation())
        .hasSize(3)
        .startsWith(sketch.after(TRAP).parseMove("Qh4"));
  }

  @Test
  void aMoveInAGameThatIsLostAlreadyIsNoTrap() {
    Sketch sketch = new Sketch().line(TRAP + " Qh4", Worth.provedIn(2));
    sketch.line(TRAP + " Qh4 a3", Worth.provedIn(-1));
    Popularity people = new Popularity();
    people.add(Game.leadingTo(sketch.after(TRAP + " Qh4 a3")));
    assertThat(Trap.common(sketch.book(), people, Position.start(), 10, 9))
        .map(trap -> trap.position().san(trap.move().move()))
        .containsExactly("Nxc3");
  }

  private static List<BookMove> only(Position position, String move) {
    return List.of(new BookMove(position.parseMove(move), Sketch.opinion(Score.centipawns(9)), 1));
  }
}
